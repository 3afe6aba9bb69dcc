// Name: Ignatius Bellweather        Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: Plays Run For It! using a method for each step.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    static final String LINE = "=======================================";

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random generator = new Random();
        int playerOneScore = 0;
        int playerTwoScore = 0;
        boolean playerOneTurn = true;

        printRules();

        // one pass of the loop is one turn
        while (playerOneScore < 100 && playerTwoScore < 100) {
            System.out.print("Player " + (playerOneTurn ? 1 : 2) + " \u2013 Enter R to roll: ");
            input.next();
            String dice = rollDice(generator);
            showDice(dice);

            if (playerOneTurn) {
                playerOneScore += scoreDice(dice);
            } else {
                playerTwoScore += scoreDice(dice);
            }

            showScores(playerOneScore, playerTwoScore);
            playerOneTurn = !playerOneTurn;
        }

        int winner = playerOneScore > playerTwoScore ? 1 : 2;
        System.out.println("Player " + winner + " Wins!");
        System.out.println(LINE);
    }

    // Makes a string of six random digits
    public static String rollDice(Random generator) {
        String dice = "";
        for (int i = 1; i <= 6; i++) {
            dice += generator.nextInt(6) + 1;
        }
        return dice;
    }

    public static void showDice(String dice) {
        System.out.print("Roll:");
        for (int i = 0; i < dice.length(); i++) {
            System.out.print(" " + dice.charAt(i));
        }
        System.out.println();
    }

    // Prints every sequence and returns the points
    public static int scoreDice(String dice) {
        int points = 0;
        int number = 1;
        String run = longestRun(dice);

        while (run.length() >= 2) {
            System.out.println("Sequence " + number + ": " + run);
            points += 5 * run.length();
            number++;
            dice = removeRun(dice, run);
            run = longestRun(dice);
        }

        if (points == 0) {
            System.out.println("No sequence!");
        }
        return points;
    }

    public static String longestRun(String dice) {
        String run = "";
        for (char face = '1'; face <= '6'; face++) {
            if (dice.indexOf(face) < 0) {
                break;
            }
            run += face;
        }
        return run;
    }

    // Takes the used numbers out of the roll
    public static String removeRun(String dice, String run) {
        for (int i = 0; i < run.length(); i++) {
            dice = dice.replaceFirst(run.substring(i, i + 1), "");
        }
        return dice;
    }

    public static void showScores(int first, int second) {
        System.out.println("Player 1 Score: " + first);
        System.out.println("Player 2 Score: " + second);
        System.out.println(LINE);
    }

    public static void printRules() {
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
}
