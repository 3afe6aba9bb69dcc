// Name: Gideon Marwah    Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357    Date Due: 10/14/2026
//
// Instructor: Dr. Ormerod
//
// File name: DiceGame.java
//
// Program Description: A dice game where runs from 1 score and 100 wins.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
  public static void main(String[] args) {
    Scanner userInput = new Scanner(System.in);
    Random randomNum = new Random();
    int playerOnePoints = 0;
    int playerTwoPoints = 0;
    String playerName = "Player 1";
    String diceRoll = "";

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

    // main game loop
    while (!(playerOnePoints >= 100 || playerTwoPoints >= 100)) {
      System.out.print(playerName + " – Enter R to roll: ");
      String letter = userInput.nextLine();

      diceRoll = "";
      for (int i = 0; i < 6; i++) {
        diceRoll = diceRoll + (randomNum.nextInt(6) + 1);
      }
      System.out.print("Roll: " + diceRoll.charAt(0));
      System.out.print(" " + diceRoll.charAt(1));
      System.out.print(" " + diceRoll.charAt(2));
      System.out.print(" " + diceRoll.charAt(3));
      System.out.print(" " + diceRoll.charAt(4));
      System.out.println(" " + diceRoll.charAt(5));

      // go through the numbers one at a time
      int seqNum = 0;
      while (diceRoll.indexOf('1') != -1 && diceRoll.indexOf('2') != -1) {
        String seq = "12";
        int position = diceRoll.indexOf('1');
        diceRoll = diceRoll.substring(0, position) + diceRoll.substring(position + 1);
        position = diceRoll.indexOf('2');
        diceRoll = diceRoll.substring(0, position) + diceRoll.substring(position + 1);
        position = diceRoll.indexOf('3');
        if (position != -1) {
          seq = seq + "3";
          diceRoll = diceRoll.substring(0, position) + diceRoll.substring(position + 1);
        }
        position = diceRoll.indexOf('4');
        if (position != -1 && seq.equals("123")) {
          seq = seq + "4";
          diceRoll = diceRoll.substring(0, position) + diceRoll.substring(position + 1);
        }
        position = diceRoll.indexOf('5');
        if (position != -1 && seq.equals("1234")) {
          seq = seq + "5";
          diceRoll = diceRoll.substring(0, position) + diceRoll.substring(position + 1);
        }
        position = diceRoll.indexOf('6');
        if (position != -1 && seq.equals("12345")) {
          seq = seq + "6";
          diceRoll = diceRoll.substring(0, position) + diceRoll.substring(position + 1);
        }
        seqNum = seqNum + 1;
        System.out.println("Sequence " + seqNum + ": " + seq);
        if (playerName.equals("Player 1")) {
          playerOnePoints = playerOnePoints + (seq.length() * 5);
        } else {
          playerTwoPoints = playerTwoPoints + (seq.length() * 5);
        }
      }
      if (seqNum < 1) {
        System.out.println("No sequence!");
      }

      System.out.println("Player 1 Score: " + playerOnePoints);
      System.out.println("Player 2 Score: " + playerTwoPoints);
      System.out.println("=======================================");

      // other players turn
      if (playerName.equals("Player 1")) {
        playerName = "Player 2";
      } else {
        playerName = "Player 1";
      }
    }

    if (playerOnePoints >= 100) {
      System.out.println("Player 1 Wins!");
      System.out.println("=======================================");
    } else {
      System.out.println("Player 2 Wins!");
      System.out.println("=======================================");
    }
  }
}
