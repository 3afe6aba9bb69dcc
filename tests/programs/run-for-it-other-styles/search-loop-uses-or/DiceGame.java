// Name: Pat Placeholder Date Assigned: Oct 6
//
// Course: CSCI 2003 60357 Date Due: Oct 13
//
// Instructor: Dr. Example
//
// File name: DiceGame.java
//
// Program Description: This program lets 2 players play the dice game Run For It
import java.util.*;

public class DiceGame {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    Random random = new Random();
    String line = "========================================";
    int[] scores = {0, 0};
    int player = 2;

    // title and rules
    System.out.println("Run For It! - A Dice Game\n\nRules\n=====");
    System.out.println("1. 2 players take turns rolling 6 dice.");
    System.out.println("2. Get points if roll contains one or more sequences.");
    System.out.println("\t1. Sequence must start from 1 and not skip any numbers.");
    System.out.println("\t2. Get 5 points for each number in the sequence(s).");
    System.out.println("3. Get no points if roll contains no sequences.");
    System.out.println("4. First player to get to 100 points wins.");
    System.out.println(line);

    do {
      // switch players
      player = (player == 1) ? 2 : 1;

      System.out.printf("Player %d - Enter R to roll: ", player);
      char answer = sc.next().charAt(0);

      // roll the dice
      String dice = "";
      for (int i = 0; i < 6; i++) {
        dice = dice + (1 + random.nextInt(6)) + " ";
      }
      System.out.println("Roll: " + dice);

      // look for sequences
      int count = 0;
      while (dice.contains("1") || dice.contains("2")) {
        String run = "";
        for (int face = 1; dice.contains(String.valueOf(face)); face++) {
          dice = dice.replaceFirst(String.valueOf(face), "");
          run += face;
        }
        count++;
        System.out.printf("Sequence %d: %s%n", count, run);
        scores[player - 1] += run.length() * 5;
      }
      if (count == 0) {
        System.out.println("No sequences!");
      }

      // scoreboard
      System.out.printf("Player 1 Score: %d%n", scores[0]);
      System.out.printf("Player 2 Score: %d%n", scores[1]);
      System.out.println(line);
    } while (scores[player - 1] < 100);

    // whoever rolled last is the winner
    System.out.printf("Player %d Wins!%n", player);
    System.out.println(line);
    sc.close();
  }
}
