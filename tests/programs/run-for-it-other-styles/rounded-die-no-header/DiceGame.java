import java.util.Random;
import java.util.Scanner;
public class DiceGame {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    Random random = new Random();
    int playerOne = 0;
    int playerTwo = 0;
    int player = 1;
    System.out.println("Run For It! - A Dice Game");
    System.out.println("Rules");
    System.out.println("=====");
    System.out.println("1. 2 players take turns rolling 6 dice.");
    System.out.println("2. Get points if roll contains one or");
    System.out.println("more sequences.");
    System.out.println("1. Sequence must start from 1 and");
    System.out.println("not skip any numbers.");
    System.out.println("2. Get 5 points for each number");
    System.out.println("in the sequence(s).");
    System.out.println("3. Get no points if roll contains");
    System.out.println("no sequences.");
    System.out.println("4. First player to get to 100 points");
    System.out.println("wins.");
    System.out.println("=======================================");
    while (playerOne < 100 & playerTwo < 100) {
      System.out.print("Player " + player + " - Enter R to roll: ");
      input.next();
      String roll = "";
      for (int i = 0; i <= 5; i++) {
        roll += Math.round(random.nextFloat() * 5) + 1;
      }
      System.out.println("Roll: " + roll.charAt(0) + " " + roll.charAt(1) + " " + roll.charAt(2) + " " + roll.charAt(3) + " " + roll.charAt(4) + " " + roll.charAt(5));
      String[] sequences = {"", "", "", "", "", ""};
      for (int face = 1; face <= 6; face++) {
        for (int i = 0; i < 6; i++) {
          if (roll.charAt(i) - 48 == face) {
            for (int j = 0; j < 6; j++) {
              if (sequences[j].length() == face - 1) {
                sequences[j] += face;
                break;
              }
            }
          }
        }
      }
      int points = 0;
      for (int i = 0; sequences[i].length() > 1; i++) {
        System.out.println("Sequence " + (i + 1) + ": " + sequences[i]);
        points += sequences[i].length() * 5;
      }
      if (points == 0) {
        System.out.println("No sequence!");
      }
      if (player == 1) {
        playerOne += points;
        player++;
      } else {
        playerTwo += points;
        player--;
      }
      System.out.println("Player 1 Score: " + playerOne);
      System.out.println("Player 2 Score: " + playerTwo);
      System.out.println("=======================================");
    }
    System.out.println(playerOne > playerTwo ? "Player 1 Wins!" : "Player 2 Wins!");
    System.out.println("=======================================");
  }
}
