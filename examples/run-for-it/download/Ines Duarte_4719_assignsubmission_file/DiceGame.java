// Name: Ines Duarte                     Date Assigned: 10-06
//
// Course: CSCI 2003 60357               Date Due: 10-13
//
// Instructor: Ms. Sample
//
// File name: DiceGame.java
//
// Program Description: Simulates the game Run For It. Each turn six dice are
//                      rolled and any sequences in them earn points.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    private static Scanner scan = new Scanner(System.in);
    private static Random rng = new Random();
    private static int scoreOne = 0;
    private static int scoreTwo = 0;
    private static boolean playerOneTurn = true;

    public static void main(String[] args) {
        printIntro();
        playGame();
        printBar();
    }

    /** Runs turns until the game is over and says who won. */
    private static void playGame() {
        boolean gameOver = false;

        while (!gameOver) {
            int earned = takeTurn();
            if (playerOneTurn) {
                scoreOne += earned;
            } else {
                scoreTwo += earned;
            }
            printScores();

            if (scoreOne >= 100 || scoreTwo >= 100) {
                gameOver = true;
            } else {
                playerOneTurn = !playerOneTurn;
            }
        }

        System.out.println(playerName() + " Wins!");
    }

    /** Does one turn and returns the points for it. */
    private static int takeTurn() {
        System.out.print(playerName() + " \u2013 Enter R to roll: ");
        scan.nextLine();

        StringBuilder builder = new StringBuilder();
        while (builder.length() < 6) {
            builder.append(rng.nextInt(6) + 1);
        }
        String rolled = builder.toString();
        System.out.println("Roll: " + String.join(" ", rolled.split("")));

        // work on a copy that numbers can be deleted from
        StringBuilder remaining = new StringBuilder(rolled);
        int earned = 0;
        int sequenceNumber = 1;
        String sequence = pullSequence(remaining);
        while (sequence.length() >= 2) {
            System.out.println("Sequence " + sequenceNumber + ": " + sequence);
            earned += 5 * sequence.length();
            sequenceNumber++;
            sequence = pullSequence(remaining);
        }
        return earned;
    }

    /** Takes 1, 2, 3... out of the dice for as long as they are there. */
    private static String pullSequence(StringBuilder remaining) {
        StringBuilder sequence = new StringBuilder();
        for (int value = 1; value <= 6; value++) {
            int index = remaining.indexOf(Integer.toString(value));
            if (index == -1) {
                break;
            }
            remaining.deleteCharAt(index);
            sequence.append(value);
        }
        return sequence.toString();
    }

    /** Name of the player whose turn it is. */
    private static String playerName() {
        return playerOneTurn ? "Player 1" : "Player 2";
    }

    private static void printScores() {
        System.out.println("\nPlayer 1 Score: " + scoreOne);
        System.out.println("Player 2 Score: " + scoreTwo);
        printBar();
    }

    private static void printBar() {
        System.out.println("=".repeat(39));
    }

    private static void printIntro() {
        System.out.println("Run For It! \u2013 A Dice Game\n"
                + "Rules\n"
                + "=====\n"
                + "1. 2 players take turns rolling 6 dice.\n"
                + "2. Get points if roll contains one or\n"
                + "   more sequences.\n"
                + "    1. Sequence must start from 1 and\n"
                + "       not skip any numbers.\n"
                + "    2. Get 5 points for each number\n"
                + "       in the sequence(s).\n"
                + "3. Get no points if roll contains\n"
                + "   no sequences.\n"
                + "4. First player to get to 100 points\n"
                + "   wins.");
        printBar();
    }
}
