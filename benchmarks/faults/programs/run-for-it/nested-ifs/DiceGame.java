// Name: Wendell Sorrentino          Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: Run For It dice game. The first player to 100 points wins.

import java.util.Scanner;
import java.util.Random;

public class DiceGame
{
   public static void main(String[] args)
   {
      //Variables
      Scanner keyboard = new Scanner(System.in);
      Random dice = new Random();
      String roll = "";
      String sequence;
      int turn = 1;
      int p1Score = 0;
      int p2Score = 0;
      int turnPoints = 0;
      int sequenceCount = 0;

      //Rules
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

      do
      {
         //Clear out the last turn
         roll = "";
         turnPoints = 0;
         sequenceCount = 0;

         System.out.print("Player " + turn + " – Enter R to roll: ");
         keyboard.next();

         for (int i = 0; i < 6; i++)
         {
            roll += (dice.nextInt(6) + 1);
         }
         System.out.print("Roll: " + roll.charAt(0) + " " + roll.charAt(1) + " " + roll.charAt(2));
         System.out.println(" " + roll.charAt(3) + " " + roll.charAt(4) + " " + roll.charAt(5));

         //Look for 1 and 2, then each bigger number
         while (roll.contains("1") && roll.contains("2"))
         {
            sequence = "12";
            roll = roll.replaceFirst("1", "");
            roll = roll.replaceFirst("2", "");
            if (roll.contains("3"))
            {
               sequence += "3";
               roll = roll.replaceFirst("3", "");
               if (roll.contains("4"))
               {
                  sequence += "4";
                  roll = roll.replaceFirst("4", "");
                  if (roll.contains("5"))
                  {
                     sequence += "5";
                     roll = roll.replaceFirst("5", "");
                     if (roll.contains("6"))
                     {
                        sequence += "6";
                        roll = roll.replaceFirst("6", "");
                     }
                  }
               }
            }
            sequenceCount++;
            turnPoints += sequence.length() * 5;
            System.out.println("Sequence " + sequenceCount + ": " + sequence);
         }

         if (turnPoints == 0)
            System.out.println("No sequence!");

         //Add the points and change turns
         if (turn == 1)
         {
            p1Score += turnPoints;
            turn = 2;
         }
         else
         {
            p2Score += turnPoints;
            turn = 1;
         }

         System.out.println("Player 1 Score: " + p1Score);
         System.out.println("Player 2 Score: " + p2Score);
         System.out.println("=======================================");
      } while (p1Score < 100 && p2Score < 100);

      //Winner
      if (p1Score >= 100)
         System.out.println("Player 1 Wins!");
      if (p2Score >= 100)
         System.out.println("Player 2 Wins!");
      System.out.println("=======================================");
   }
}
