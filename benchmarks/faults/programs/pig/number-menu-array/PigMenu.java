import java.util.Random;
import java.util.Scanner;

// Written by Desmond Okonkwo-Hale
public class PigMenu {
  static final int GOAL = 100;
  static final int CPU_LIMIT = 20;

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    Random rng = new Random();
    int option = 1;

    while (option == 1) {
      // slot 0 is me and slot 1 is the computer
      int[] scores = {0, 0};
      int active = rng.nextInt(2);

      while (scores[0] < GOAL && scores[1] < GOAL) {
        int earned;
        if (active == 0) {
          earned = userRound(input, rng);
        } else {
          earned = computerRound(rng);
        }
        scores[active] += earned;
        printBoard(scores);
        active = (active + 1) % 2;
      }

      if (scores[0] >= GOAL) {
        System.out.println("GAME OVER. You are the winner!");
      } else {
        System.out.println("GAME OVER. The computer is the winner!");
      }
      System.out.println("Play again? 1 = yes, 2 = no");
      option = input.nextInt();
    }
  }

  static void printBoard(int[] scores) {
    System.out.println("----------------");
    System.out.println("Your score: " + scores[0]);
    System.out.println("Computer score: " + scores[1]);
    System.out.println("----------------");
  }

  // keeps showing the menu until the turn is done
  static int userRound(Scanner input, Random rng) {
    int sum = 0;
    boolean done = false;
    System.out.println("It is your turn.");
    while (!done) {
      System.out.println("Enter 1 to roll or 2 to hold:");
      int option = input.nextInt();
      if (option == 1) {
        int roll = 1 + rng.nextInt(6);
        System.out.println("You got a " + roll + ".");
        if (roll == 1) {
          sum = 0;
          done = true;
        } else {
          sum += roll;
        }
        System.out.println("Turn points: " + sum);
      } else if (option == 2) {
        done = true;
      }
    }
    return sum;
  }

  static int computerRound(Random rng) {
    int sum = 0;
    int roll = 0;
    System.out.println("It is the computer's turn.");
    while (sum < CPU_LIMIT && roll != 1) {
      roll = 1 + rng.nextInt(6);
      System.out.println("The computer got a " + roll + ".");
      sum += roll;
    }
    if (roll == 1) {
      sum = 0;
    }
    System.out.println("The computer's turn points: " + sum);
    return sum;
  }
}
