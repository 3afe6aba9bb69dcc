// Name: Sunniva Marchetti            Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Dice game that tallies each face to find the sequences.

import java.util.*;

public class DiceGame {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    Random random = new Random();
    String divider = "=======================================";
    int[] scores = new int[2];
    int current = 0;
    int winner = 0;

    // intro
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
    System.out.println(divider);

    while (winner == 0) {
      System.out.print("Player " + (current + 1) + " – Enter R to roll: ");
      scan.nextLine();

      // roll into a string
      String rolled = "";
      for (int i = 0; i < 6; i++) {
        int value = 1 + random.nextInt(6);
        rolled += value + " ";
      }
      System.out.println("Roll: " + rolled.trim());

      // count how many of each face there are
      int[] tally = new int[8];
      for (int i = 0; i < rolled.length(); i += 2) {
        tally[rolled.charAt(i) - '0']++;
      }

      // use up the tallies one sequence at a time
      int found = 0;
      while (tally[1] > 0 && tally[2] > 0) {
        found++;
        System.out.print("Sequence " + found + ": ");
        for (int face = 1; tally[face] > 0; face++) {
          System.out.print(face);
          tally[face]--;
          scores[current] += 5;
        }
        System.out.println();
      }
      if (found == 0) {
        System.out.println("No sequence!");
      }

      for (int i = 0; i < scores.length; i++) {
        System.out.println("Player " + (i + 1) + " Score: " + scores[i]);
      }
      System.out.println(divider);

      // check for the end and then switch
      if (scores[current] >= 100) {
        winner = current + 1;
      }
      current = 1 - current;
    }

    System.out.println("Player " + winner + " Wins!");
    System.out.println(divider);
  }
}
