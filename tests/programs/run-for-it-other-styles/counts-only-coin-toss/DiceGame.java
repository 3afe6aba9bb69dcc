// Name: Henrietta Valcourt
// Date Assigned: 10/04/26
//
// Course: CSCI 2003 60357
// Date Due: 10/11/26
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Counts how many of each number came up to find sequences.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {

   public static void main(String[] args) {

      Scanner keyboard = new Scanner(System.in);
      Random luck = new Random();
      int homeScore = 0;
      int awayScore = 0;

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
      System.out.println("=======================================");

      // flip a coin so it is fair
      boolean homeTurn = luck.nextBoolean();

      while (homeScore < 100 && awayScore < 100) {

         System.out.print("Player " + (homeTurn ? "1" : "2") + " - Enter R to roll: ");
         keyboard.next();

         // count the dice
         int[] frequency = new int[7];
         for (int i = 0; i < 6; i++) {
            frequency[luck.nextInt(6)]++;
         }

         System.out.print("Roll:");
         for (int i = 0; i < 6; i++) {
            if (frequency[i] > 0) {
               System.out.print(" " + (i + 1));
            }
         }
         System.out.println();

         // use up the counts
         int layer = 0;
         while (frequency[0] > layer && frequency[1] > layer) {
            System.out.print("Sequence " + (layer + 1) + ": ");
            for (int i = 0; frequency[i] > layer; i++) {
               System.out.print(i + 1);
               homeScore += homeTurn ? 5 : 0;
               awayScore += homeTurn ? 0 : 5;
            }
            System.out.println();
            layer++;
         }
         if (layer == 0) {
            System.out.println("No sequence!");
         }

         System.out.println("Player 1 Score: " + homeScore);
         System.out.println("Player 2 Score: " + awayScore);
         System.out.println("=======================================");
         homeTurn = !homeTurn;
      }

      // announce
      System.out.println("Player " + (homeScore >= 100 ? "1" : "2") + " Wins!");
      System.out.println("=======================================");
   }
}
