//Name: Kendrick Ashvale              Date Assigned: 10-4-26
//
//Course: CSCI 2003 60357             Date Due: 10-11-26
//
//Instructor: Halvorne
//
//File name: DiceGame.java
//
//Program Description: a dice game where you try to roll 1,2,3 and so on
import java.util.Random;
import java.util.Scanner;

public class DiceGame {
   static String dice;
   static int p1Score, p2Score;

   //takes a number out of the dice if its there
   static boolean take(String number) {
      if (!dice.contains(number))
         return false;
      dice = dice.replaceFirst(number, "x");
      return true;
   }

   public static void main(String[] args) {
      Random rand = new Random();
      int turnCount = 0;

      System.out.println("Run For It! - A Dice Game");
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

      while (p1Score <= 99 && p2Score <= 99) {
         //get the dice ready
         dice = "";
         for (int i = 0; i < 6; i++)
            dice = dice + " " + (Math.abs(rand.nextInt()) % 6 + 1);

         System.out.print("Player " + (turnCount % 2 + 1) + " - Enter R to roll: ");
         new Scanner(System.in).next();
         System.out.println("Roll:" + dice);

         //look for sequences
         int seqNum = 0;
         while (take("1") && take("2")) {
            String seq = "12";
            if (take("3")) {
               seq = "123";
               if (take("4")) {
                  seq = "1234";
                  if (take("5")) {
                     seq = "12345";
                     if (take("6"))
                        seq = "123456";
                  }
               }
            }
            seqNum++;
            System.out.println("Sequence " + seqNum + ": " + seq);
            if (turnCount % 2 == 0)
               p1Score = p1Score + 5 * seq.length();
            else
               p2Score = p2Score + 5 * seq.length();
         }
         if (seqNum == 0)
            System.out.println("No sequence!");

         //scoreboard
         System.out.println("Player 1 Score: " + p1Score + "\nPlayer 2 Score: " + p2Score);
         System.out.println("=======================================");
         turnCount++;
      }

      if (p1Score > 99)
         System.out.println("Player 1 Wins!");
      if (p2Score > 99)
         System.out.println("Player 2 Wins!");
      System.out.println("=======================================");
   }
}
