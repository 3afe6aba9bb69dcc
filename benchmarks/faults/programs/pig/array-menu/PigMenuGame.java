import java.util.Random;
import java.util.Scanner;

// Author: Tobias Wrenfield
// Pig with a number menu. Index 0 is the user and index 1 is the computer.
public class PigMenuGame {

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    Random rng = new Random();
    String[] names = {"Player", "Computer"};
    int menu = 1;

    while (menu == 1) {
      int[] totals = new int[2];
      int active = rng.nextInt(2);
      System.out.println(names[active] + " goes first.");

      while (!finished(totals)) {
        int pot = 0;
        boolean turnOver = false;
        System.out.println("== " + names[active] + " turn ==");
        while (!turnOver) {
          if (wantsRoll(sc, active, pot)) {
            int face = rng.nextInt(6) + 1;
            System.out.println(names[active] + " rolled: " + face);
            if (face == 1) {
              pot = 0;
              turnOver = true;
            } else {
              pot += face;
            }
          } else {
            turnOver = true;
          }
        }
        totals[active] += pot;
        System.out.printf("Player has %d, Computer has %d%n", totals[0], totals[1]);
        active = 1 - active;
      }

      // the turn already switched so the winner is the other one
      System.out.println("The winner is " + names[1 - active] + "!");
      System.out.print("Play again? 1 = yes, 2 = no: ");
      menu = sc.nextInt();
    }
  }

  // decides roll or hold for either side
  static boolean wantsRoll(Scanner sc, int active, int pot) {
    if (active == 1) {
      return pot < 20;
    }
    System.out.println("Points at risk: " + pot);
    System.out.print("Enter 1 to roll or 2 to hold: ");
    int pick = sc.nextInt();
    return pick == 1;
  }

  static boolean finished(int[] totals) {
    return totals[0] >= 100 || totals[1] >= 100;
  }
}
