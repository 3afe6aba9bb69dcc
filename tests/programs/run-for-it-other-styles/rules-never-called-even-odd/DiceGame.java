// Name: Imogen Saltonby               Date Assigned: 10.4.26
//
// Course: CSCI 2003 60357             Date Due: 10.11.26
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Sequence dice game split up into methods.

import java.util.Random;
import java.util.Scanner;

class DiceGame {

  /**
  * Shows how to play.
  */
  static void showRules() {
    System.out.println("Run For It! - A Dice Game");
    System.out.println();
    System.out.println("Rules");
    System.out.println("=====");
    System.out.println("1. 2 players take turns rolling 6 dice.");
    System.out.println("2. Get points if roll contains one or");
    System.out.println("   more sequences.");
    System.out.println("   1. Sequence must start from 1 and");
    System.out.println("      not skip any numbers.");
    System.out.println("   2. Get 5 points for each number");
    System.out.println("      in the sequence(s).");
    System.out.println("3. Get no points if roll contains");
    System.out.println("   no sequences.");
    System.out.println("4. First player to get to 100 points");
    System.out.println("   wins.");
  }

  /**
  * @return six dice with a space after each
  */
  static String rollDice() {
    Random random = new Random();
    int[] sides = {1, 2, 3, 4, 5, 6};
    String result = "";
    int rolled = 0;
    do {
      result += sides[random.nextInt(sides.length)] + " ";
    } while (++rolled < 6);
    return result;
  }

  /**
  * @return the sequences, each followed by a comma
  */
  static String findSequences(String dice) {
    String all = "";
    while (dice.indexOf("1") != -1 && dice.indexOf("2") != -1) {
      for (int i = 1; dice.indexOf("" + i) != -1; i++) {
        int index = dice.indexOf("" + i);
        all += dice.charAt(index);
        dice = dice.substring(0, index) + dice.substring(index + 1);
      }
      all += ",";
    }
    return all;
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int[] board = new int[3];
    int turn = 1;
    int player = 0;

    System.out.println("=======================================");
    while (board[player] < 100) {
      player = turn % 2 + 1;
      System.out.print("Player " + player + " - Enter R to roll: ");
      input.nextLine();

      String dice = rollDice();
      String found = findSequences(dice);
      System.out.println("Roll: " + dice);

      // print them and add them up
      if (found.equals("")) {
        System.out.println("No sequences!");
      } else {
        String[] parts = found.split(",");
        for (int i = 0; i < parts.length; i++) {
          System.out.println("Sequence " + (i + 1) + ": " + parts[i]);
          board[player] += parts[i].length() * 5;
        }
      }

      System.out.println("Player 1 Score: " + board[1]);
      System.out.println("Player 2 Score: " + board[2]);
      System.out.println("=======================================");
      turn++;
    }

    System.out.println("Player " + player + " Wins!");
    System.out.println("=======================================");
  }
}
