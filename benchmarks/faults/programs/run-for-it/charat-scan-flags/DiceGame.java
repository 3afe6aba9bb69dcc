// Name: Imogen Szabados    Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357    Date Due: 10/14/2026
//
// Instructor: Dr. Ormerod
//
// File name: DiceGame.java
//
// Program Description: Run for it game for 2 people.

import java.util.Random;
import java.util.Scanner;

public class DiceGame
{
   public static void main(String[] args)
   {
      // Variables
      Scanner keyboard = new Scanner(System.in);
      Random dice = new Random();
      String rollString;
      String sequence;
      int firstScore = 0;
      int secondScore = 0;
      int turnCount = 0;
      int turnPoints = 0;
      int currentPlayer;
      int sequenceNumber = 0;
      int rolled;
      char wanted;
      boolean found;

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
         currentPlayer = turnCount % 2 + 1;
         System.out.print("Player " + currentPlayer + " – Enter R to roll: ");
         keyboard.next();

         // Roll
         rollString = "";
         rolled = 0;
         System.out.print("Roll:");
         while (rolled < 6)
         {
            int value = 1 + dice.nextInt(6);
            System.out.print(" " + value);
            rollString += value;
            rolled++;
         }
         System.out.println();

         // Keep pulling out sequences until one is too short
         turnPoints = 0;
         sequenceNumber = 0;
         do
         {
            sequence = "";
            wanted = '1';
            found = true;
            while (found)
            {
               found = false;
               for (int i = 0; i < rollString.length() && !found; i++)
               {
                  if (rollString.charAt(i) == wanted)
                  {
                     found = true;
                     sequence += wanted;
                     rollString = rollString.substring(0, i) + rollString.substring(i + 1);
                  }
               }
               wanted++;
            }
            if (sequence.length() >= 2)
            {
               sequenceNumber++;
               System.out.println("Sequence " + sequenceNumber + ": " + sequence);
               turnPoints += sequence.length() * 5;
            }
         } while (sequence.length() >= 2);

         if (sequenceNumber == 0)
         {
            System.out.println("No sequence!");
         }
         else if (currentPlayer == 1)
         {
            firstScore += turnPoints;
         }
         else
         {
            secondScore += turnPoints;
         }

         System.out.println("Player 1 Score: " + firstScore);
         System.out.println("Player 2 Score: " + secondScore);
         System.out.println("=======================================");
         turnCount++;
      } while (firstScore < 100 && secondScore < 100);

      // The last one to roll is the winner
      System.out.println("Player " + currentPlayer + " Wins!");
      System.out.println("=======================================");
   }
}
