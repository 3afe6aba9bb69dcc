//******************************************************************
// Name: Anselm Rookwood               Date Assigned: 10/04
//
// Course: CSCI 2003 60357             Date Due: 10/11
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Menu free version of the Run For It game.
//******************************************************************

import java.util.Random;
import java.util.Scanner;

public class DiceGame
{
   private final Random random = new Random();
   private final Scanner scanner = new Scanner(System.in);
   private int[] totals = new int[2];
   private int seat = 0;
   private int points = 0;
   private String roll;

   public static void main(String[] args)
   {
      new DiceGame().run();
   }

   // Runs the game from start to finish
   private void run()
   {
      System.out.println("Run For It! – A Dice Game");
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

      while (totals[0] < 100 && totals[1] < 100)
      {
         throwDice();
         evaluate();
         finishTurn();
      }

      System.out.println("Player " + (totals[0] < 100 ? 2 : 1) + " Wins!");
      System.out.println("=======================================");
   }

   // Prompts and rolls
   private void throwDice()
   {
      System.out.print("Player " + (seat + 1) + " – Enter R to roll: ");
      scanner.nextLine();
      roll = "";
      for (int i = 0; i < 6; i++)
         roll = String.format("%s %d", roll, Math.floorMod(random.nextInt(), 6) + 1);
      System.out.println("Roll:" + roll);
   }

   private boolean has(int face)
   {
      return roll.contains(" " + face);
   }

   // Works out what the roll is worth
   private void evaluate()
   {
      if (!has(1) || !has(2))
      {
         System.out.println("No sequence!");
         return;
      }

      points = 0;
      for (int label = 1; has(1) && has(2); label++)
      {
         int digits = 0;
         for (int face = 1; has(face); face++)
         {
            roll = roll.replaceFirst(" " + face, "");
            digits = digits * 10 + face;
            points += 5;
         }
         System.out.println("Sequence " + label + ": " + digits);
      }
   }

   // Banks the points and moves on
   private void finishTurn()
   {
      totals[seat] += points;
      seat ^= 1;
      System.out.println("Player 1 Score: " + totals[0]);
      System.out.println("Player 2 Score: " + totals[1]);
      System.out.println("=======================================");
   }
}
