// Name: Bo Sample                       Date Assigned: October 6
//
// Course: CSCI 2003 60357               Date Due: October 13
//
// Instructor: Dr. Placeholder
//
// File name: DiceGame.java
//
// Program Description: Plays "Run For It!", a two player dice game where
// players score points by rolling sequences that start with one.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    static final int NUM_DICE = 6;
    static final int POINTS_PER_NUMBER = 5;
    static final int WINNING_SCORE = 100;
    static final String DIVIDER = "=======================================";

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random generator = new Random();
        int player1Score = 0;
        int player2Score = 0;
        int currentPlayer = 1;

        displayRules();

        // Keep taking turns until somebody has enough points
        while (player1Score < WINNING_SCORE && player2Score < WINNING_SCORE) {
            System.out.print("Player " + currentPlayer + " – Enter R to roll: ");
            keyboard.nextLine();

            String roll = rollDice(generator);
            displayRoll(roll);
            int points = scoreRoll(roll);

            // Give out the points and pass the dice
            if (currentPlayer == 1) {
                player1Score += points;
                currentPlayer = 2;
            } else {
                player2Score += points;
                currentPlayer = 1;
            }

            System.out.println("Player 1 Score: " + player1Score);
            System.out.println("Player 2 Score: " + player2Score);
            System.out.println(DIVIDER);
        }

        // Announce the winner
        if (player1Score >= WINNING_SCORE) {
            System.out.println("Player 1 Wins!");
        } else {
            System.out.println("Player 2 Wins!");
        }
        System.out.println(DIVIDER);
    }

    // Prints the introduction
    public static void displayRules() {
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
        System.out.println(DIVIDER);
    }

    // Rolls the dice and returns them, one character for each die
    public static String rollDice(Random generator) {
        String roll = "";
        for (int i = 0; i < NUM_DICE; i++) {
            roll += generator.nextInt(6) + 1;
        }
        return roll;
    }

    // Prints the dice on one line
    public static void displayRoll(String roll) {
        System.out.print("Roll:");
        for (int i = 0; i < roll.length(); i++) {
            System.out.print(" " + roll.charAt(i));
        }
        System.out.println();
    }

    // Prints the sequences in the roll and returns what they are worth
    public static int scoreRoll(String roll) {
        int points = 0;
        int sequenceCount = 0;

        if (roll.indexOf('1') >= 0 && roll.indexOf('2') >= 0) {
            String sequence = "";
            int nextNumber = 1;
            int position = roll.indexOf("" + nextNumber);

            // Move numbers out of the roll until one is missing
            while (position >= 0) {
                sequence += nextNumber;
                roll = roll.substring(0, position) + roll.substring(position + 1);
                nextNumber++;
                position = roll.indexOf("" + nextNumber);
            }

            sequenceCount++;
            System.out.println("Sequence " + sequenceCount + ": " + sequence);
            points += sequence.length() * POINTS_PER_NUMBER;
        }

        if (sequenceCount == 0) {
            System.out.println("No sequence!");
        }
        return points;
    }
}
