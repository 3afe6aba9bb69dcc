// Name: Solveig Amankwah            Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: Finds the dice sequences in Run For It! with recursion.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {

  public static void main(String[] args) {
    Scanner reader = new Scanner(System.in);
    Random random = new Random();
    int totalOne = 0;
    int totalTwo = 0;
    int turnCount = 0;
    int winner = 0;

    showIntro();

    // winner stays 0 until someone has 100
    while (winner == 0) {
      int player = turnCount % 2 + 1;
      System.out.print("Player " + player + " – Enter R to roll: ");
      reader.next();

      String roll = "";
      String spaced = "";
      for (int i = 0; i < 6; i++) {
        int die = random.nextInt(6) + 1;
        roll += die;
        spaced += " " + die;
      }
      System.out.println("Roll:" + spaced);

      int earned = scoreSequences(roll, 1);
      if (earned == 0) {
        System.out.println("No sequence!");
      } else if (player == 1) {
        totalOne += earned;
      } else {
        totalTwo += earned;
      }

      System.out.println("Player 1 Score: " + totalOne);
      System.out.println("Player 2 Score: " + totalTwo);
      System.out.println("=======================================");

      if (totalOne >= 100) {
        winner = 1;
      } else if (totalTwo >= 100) {
        winner = 2;
      }
      turnCount++;
    }

    System.out.println("Player " + winner + " Wins!");
    System.out.println("=======================================");
  }

  // prints one sequence, then looks for more in what is left
  static int scoreSequences(String roll, int number) {
    String sequence = buildFrom(roll, 1);
    if (sequence.length() < 2) {
      return 0;
    }
    System.out.println("Sequence " + number + ": " + sequence);

    String leftover = roll;
    for (char digit : sequence.toCharArray()) {
      int place = leftover.indexOf(digit);
      leftover = leftover.substring(0, place) + leftover.substring(place + 1);
    }
    int points = sequence.length() * 5;
    return points + scoreSequences(leftover, number + 1);
  }

  // the run of numbers starting at face
  static String buildFrom(String roll, int face) {
    if (!roll.contains("" + face)) {
      return "";
    }
    return face + buildFrom(roll, face + 1);
  }

  static void showIntro() {
    System.out.println("Run For It! – A Dice Game");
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
  }
}
