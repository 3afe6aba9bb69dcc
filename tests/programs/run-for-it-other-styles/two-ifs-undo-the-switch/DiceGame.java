// Name: Gideon Marchpane		Date Assigned: 10/04/2026
//
// Course: CSCI 2003 60357		Date Due: 10/11/2026
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: This program is a game called Run For It.

import java.util.Random;
import java.util.Scanner;

public class DiceGame
    {
    public static void main (String [] args)
        {
        Scanner scan = new Scanner (System.in);
        Random generator = new Random ();
        int playerTurn = 1, firstScore = 0, secondScore = 0;

        // Print out the rules
        System.out.println ("Run For It! - A Dice Game");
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
        System.out.println ("=======================================");

        while (firstScore < 100 && secondScore < 100)
            {
            System.out.print ("Player " + playerTurn + " - Enter R to roll: ");
            scan.nextLine ();

            // Roll six times
            String numbers = new String ();
            for (int die = 0; die < 6; die++)
                numbers += String.valueOf (generator.nextInt (6) + 1) + ' ';
            System.out.println ("Roll: " + numbers);

            if (numbers.indexOf ('1') < 0 || numbers.indexOf ('2') < 0)
                System.out.println ("No sequence!");

            // Take the sequences out
            while (numbers.indexOf ('1') >= 0 && numbers.indexOf ('2') >= 0)
                {
                int sequenceCount = 1;
                char target = '1';
                System.out.print ("Sequence " + sequenceCount + ": ");
                while (numbers.indexOf (target) >= 0)
                    {
                    int place = numbers.indexOf (target);
                    numbers = numbers.substring (0, place) + numbers.substring (place + 1);
                    System.out.print (target++);
                    if (playerTurn == 1)
                        firstScore += 5;
                    else
                        secondScore += 5;
                    }
                System.out.println ();
                sequenceCount++;
                }

            System.out.println ("Player 1 Score: " + firstScore);
            System.out.println ("Player 2 Score: " + secondScore);
            System.out.println ("=======================================");

            // Next player
            if (playerTurn == 1)
                playerTurn = 2;
            if (playerTurn == 2)
                playerTurn = 1;
            }

        // Print out who won
        if (firstScore >= 100)
            System.out.println ("Player 1 Wins!");
        else
            System.out.println ("Player 2 Wins!");
        System.out.println ("=======================================");
        }
    }
