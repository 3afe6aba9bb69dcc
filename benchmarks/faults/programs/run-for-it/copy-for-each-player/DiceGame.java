// Name: Perpetua Lindqvist    Date Assigned: 10/05/2026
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
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        int player1Score = 0;
        int player2Score = 0;
        int turn = 1;
        String roll = "";
        int sequenceCount = 0;

        // Show the rules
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

        while (player1Score < 100 && player2Score < 100)
        {
            if (turn == 1)
            {
                // Player 1 rolls
                System.out.print("Player 1 – Enter R to roll: ");
                keyboard.nextLine();
                roll = "";
                for (int i = 0; i < 6; i++)
                {
                    roll = roll + " " + (random.nextInt(6) + 1);
                }
                System.out.println("Roll:" + roll);

                // Look for sequences
                sequenceCount = 0;
                while (roll.contains("1") && roll.contains("2"))
                {
                    String sequence = "";
                    int next = 1;
                    while (roll.contains("" + next))
                    {
                        int spot = roll.indexOf("" + next);
                        roll = roll.substring(0, spot) + roll.substring(spot + 1);
                        sequence = sequence + next;
                        next++;
                    }
                    sequenceCount++;
                    System.out.println("Sequence " + sequenceCount + ": " + sequence);
                    player1Score = player1Score + sequence.length() * 5;
                }
                if (sequenceCount == 0)
                {
                    System.out.println("No sequence!");
                }
                turn = 2;
            }
            else
            {
                // Player 2 rolls
                System.out.print("Player 2 – Enter R to roll: ");
                keyboard.nextLine();
                roll = "";
                for (int i = 0; i < 6; i++)
                {
                    roll = roll + " " + (random.nextInt(6) + 1);
                }
                System.out.println("Roll:" + roll);

                // Look for sequences
                sequenceCount = 0;
                while (roll.contains("1") && roll.contains("2"))
                {
                    String sequence = "";
                    int next = 1;
                    while (roll.contains("" + next))
                    {
                        int spot = roll.indexOf("" + next);
                        roll = roll.substring(0, spot) + roll.substring(spot + 1);
                        sequence = sequence + next;
                        next++;
                    }
                    sequenceCount++;
                    System.out.println("Sequence " + sequenceCount + ": " + sequence);
                    player2Score = player2Score + sequence.length() * 5;
                }
                if (sequenceCount == 0)
                {
                    System.out.println("No sequence!");
                }
                turn = 1;
            }

            System.out.println("Player 1 Score: " + player1Score);
            System.out.println("Player 2 Score: " + player2Score);
            System.out.println("=======================================");
        }

        // Say who won
        if (player1Score >= 100)
        {
            System.out.println("Player 1 Wins!");
        }
        else
        {
            System.out.println("Player 2 Wins!");
        }
        System.out.println("=======================================");
    }
}
