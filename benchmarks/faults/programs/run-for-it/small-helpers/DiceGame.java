// Name: Amadou Kirkbride             Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Plays Run For It! using one method for each job.

import java.util.Random;
import java.util.Scanner;

public class DiceGame
{
    static final String LINE = "=======================================";

    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        Random generator = new Random();
        int firstScore = 0;
        int secondScore = 0;
        boolean firstsTurn = true;

        printRules();

        // keep going until somebody has 100
        do
        {
            System.out.print("Player " + (firstsTurn ? 1 : 2) + " \u2013 Enter R to roll: ");
            input.next();
            String dice = rollDice(generator);
            printDice(dice);
            int earned = scoreDice(dice);

            if (firstsTurn)
                firstScore += earned;
            else
                secondScore += earned;

            printScores(firstScore, secondScore);
            firstsTurn = !firstsTurn;
        } while (firstScore < 100 && secondScore < 100);

        int winner = firstScore > secondScore ? 1 : 2;
        System.out.println("Player " + winner + " Wins!");
        System.out.println(LINE);
    }

    // Prints the title and rules
    static void printRules()
    {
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
        System.out.println(LINE);
    }

    // Makes a string of six dice
    static String rollDice(Random generator)
    {
        String dice = "";
        for (int i = 1; i <= 6; i++)
        {
            dice += generator.nextInt(6) + 1;
        }
        return dice;
    }

    static void printDice(String dice)
    {
        System.out.print("Roll:");
        for (int i = 0; i < dice.length(); i++)
        {
            System.out.print(" " + dice.charAt(i));
        }
        System.out.println();
    }

    // Finds the longest run starting from 1
    static String longestRun(String dice)
    {
        String run = "";
        for (char face = '1'; face <= '6'; face++)
        {
            if (dice.indexOf(face) < 0)
                break;
            run += face;
        }
        return run;
    }

    // Takes one of each number in the run out of the dice
    static String removeRun(String dice, String run)
    {
        for (int i = 0; i < run.length(); i++)
        {
            dice = dice.replaceFirst(run.substring(i, i + 1), "");
        }
        return dice;
    }

    // Prints the sequences and returns the points
    static int scoreDice(String dice)
    {
        int total = 0;
        int number = 1;
        String run = longestRun(dice);
        while (run.length() >= 2)
        {
            System.out.println("Sequence " + number + ": " + run);
            number++;
            total += 5 * run.length();
            dice = removeRun(dice, run);
            run = longestRun(dice);
        }
        if (total == 0)
            System.out.println("No sequence!");
        return total;
    }

    static void printScores(int firstScore, int secondScore)
    {
        System.out.println("Player 1 Score: " + firstScore);
        System.out.println("Player 2 Score: " + secondScore);
        System.out.println(LINE);
    }
}
