// Name: Delphine Rautenbach          Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Each round player 1 rolls and then player 2, up to 100 points.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
   public static void main(String[] args) {
      Scanner in = new Scanner(System.in);
      int p1Score = 0;
      int p2Score = 0;

      // Print the rules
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

      while (p1Score < 100 && p2Score < 100) {
         // Player 1
         System.out.print("Player 1 – Enter R to roll: ");
         in.nextLine();
         p1Score = p1Score + rollAndScore();
         System.out.println("Player 1 Score: " + p1Score);
         System.out.println("Player 2 Score: " + p2Score);
         System.out.println("=======================================");

         // Player 2 only goes if player 1 has not won
         if (p1Score < 100) {
            System.out.print("Player 2 – Enter R to roll: ");
            in.nextLine();
            p2Score = p2Score + rollAndScore();
            System.out.println("Player 1 Score: " + p1Score);
            System.out.println("Player 2 Score: " + p2Score);
            System.out.println("=======================================");
         }
      }

      if (p1Score > p2Score) {
         System.out.println("Player 1 Wins!");
      } else {
         System.out.println("Player 2 Wins!");
      }
      System.out.println("=======================================");
   }

   // Rolls six dice, prints what happened, and returns the points
   public static int rollAndScore() {
      Random rand = new Random();
      String rollText = "";
      String display = "Roll:";
      for (int i = 0; i < 6; i++) {
         int side = rand.nextInt(6) + 1;
         rollText += side;
         display += " " + side;
      }
      System.out.println(display);

      int points = 0;
      int sequences = 0;
      boolean searching = true;
      while (searching) {
         String sequence = "";
         char target = '1';
         int index = 0;

         // Go back to the start of the string after every match
         while (index < rollText.length()) {
            if (rollText.charAt(index) == target) {
               sequence += target;
               rollText = rollText.substring(0, index) + rollText.substring(index + 1);
               target++;
               index = 0;
            } else {
               index++;
            }
         }

         if (sequence.length() >= 2) {
            sequences++;
            System.out.println("Sequence " + sequences + ": " + sequence);
            points += 5 * sequence.length();
         } else {
            searching = false;
         }
      }

      if (sequences == 0) {
         System.out.println("No sequence!");
      }
      return points;
   }
}
