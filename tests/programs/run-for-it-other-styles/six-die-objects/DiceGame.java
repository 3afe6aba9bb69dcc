//******************************************************************
// Name: Fintan Oyelaran-Voss          Date Assigned: Oct 4
//
// Course: CSCI 2003 60357             Date Due: Oct 11
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Uses the Die class from lab to play Run For It.
//******************************************************************

import java.util.Scanner;

public class DiceGame
{
   public static void main (String[] args)
   {
      final int TARGET = 100, PER_DIE = 5;
      final String STRIPE = "=======================================";
      Scanner scan = new Scanner (System.in);
      int[] bank = new int[2];
      int turns = 0;

      Die[] dice = new Die[6];
      for (int index = 0; index < dice.length; index++)
         dice[index] = new Die();

      System.out.println ("Run For It! – A Dice Game");
      System.out.println ("");
      System.out.println ("Rules");
      System.out.println ("=====");
      System.out.println ("1. 2 players take turns rolling 6 dice.");
      System.out.println ("2. Get points if roll contains one or");
      System.out.println ("   more sequences.");
      System.out.println ("   1. Sequence must start from 1 and");
      System.out.println ("      not skip any numbers.");
      System.out.println ("   2. Get 5 points for each number");
      System.out.println ("      in the sequence(s).");
      System.out.println ("3. Get no points if roll contains");
      System.out.println ("   no sequences.");
      System.out.println ("4. First player to get to 100 points");
      System.out.println ("   wins.");
      System.out.println (STRIPE);

      //-------------------------------------------
      //  Main game loop
      //-------------------------------------------
      while (bank[0] < TARGET && bank[1] < TARGET)
      {
         int roller = turns++ % 2;
         System.out.print ("Player " + (roller + 1) + " – Enter R to roll: ");
         scan.next();

         String result = "";
         for (Die die : dice)
         {
            die.roll();
            result += die + " ";
         }
         System.out.println ("Roll: " + result);

         //  Cross off dice as they get used
         int listed = 0;
         while (result.contains ("1") && result.contains ("2"))
         {
            int need = 1;
            System.out.print ("Sequence " + ++listed + ": ");
            do
            {
               result = result.replaceFirst (Integer.toString (need), "-");
               System.out.print (need);
               bank[roller] += PER_DIE;
               need++;
            }
            while (result.contains (Integer.toString (need)));
            System.out.println();
         }

         System.out.println ("Player 1 Score: " + bank[0]);
         System.out.println ("Player 2 Score: " + bank[1]);
         System.out.println (STRIPE);
      }

      //  Results
      System.out.println ("Player " + (bank[0] > bank[1] ? 1 : 2) + " Wins!");
      System.out.println (STRIPE);
   }
}
