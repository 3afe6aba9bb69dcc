// Name: Thaddeus Nwachukwu-Bell      Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: A game object that sorts the dice to pick out sequences.

import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    private static final String RULE_LINE = "=======================================";
    private static final String[] RULES = {
        "Run For It! – A Dice Game",
        "Rules",
        "=====",
        "1. 2 players take turns rolling 6 dice.",
        "2. Get points if roll contains one or",
        "more sequences.",
        "1. Sequence must start from 1 and",
        "not skip any numbers.",
        "2. Get 5 points for each number",
        "in the sequence(s).",
        "3. Get no points if roll contains",
        "no sequences.",
        "4. First player to get to 100 points",
        "wins.",
    };

    private Scanner userInput = new Scanner(System.in);
    private Random die = new Random();
    private int[] points = new int[3];
    private int whoseTurn = 1;
    private int sequenceCount;
    private String roll;

    public static void main(String[] args) {
        DiceGame game = new DiceGame();
        game.start();
    }

    // Runs the whole game
    public void start() {
        for (String rule : RULES) {
            System.out.println(rule);
        }
        System.out.println(RULE_LINE);

        while (!someoneWon()) {
            throwDice();
            checkRoll();
            report();
            switchPlayer();
        }

        // The turn already moved on, so switch back
        switchPlayer();
        System.out.println("Player " + whoseTurn + " Wins!");
        System.out.println(RULE_LINE);
    }

    private boolean someoneWon() {
        return points[1] >= 100 || points[2] >= 100;
    }

    private void throwDice() {
        System.out.print("Player " + whoseTurn + " – Enter R to roll: ");
        userInput.next();
        roll = "";
        System.out.print("Roll:");
        for (int i = 0; i < 6; i++) {
            int face = die.nextInt(6) + 1;
            roll = roll.concat(String.valueOf(face));
            System.out.print(" " + face);
        }
        System.out.println();
    }

    // Pulls out sequences until there are none left
    private void checkRoll() {
        sequenceCount = 0;
        while (roll.indexOf('1') >= 0 && roll.indexOf('2') >= 0) {
            String sequence = pullSequence();
            sequenceCount += 1;
            System.out.println("Sequence " + sequenceCount + ": " + sequence);
            points[whoseTurn] += sequence.length() * 5;
        }
        if (sequenceCount == 0) {
            System.out.println("No sequence!");
        }
    }

    // Walks through the sorted dice and saves the leftovers
    private String pullSequence() {
        char[] sorted = roll.toCharArray();
        Arrays.sort(sorted);
        String sequence = "";
        String leftovers = "";
        char needed = '1';
        for (char face : sorted) {
            if (face == needed) {
                sequence += face;
                needed++;
            } else {
                leftovers += face;
            }
        }
        roll = leftovers;
        return sequence;
    }

    private void report() {
        System.out.println("Player 1 Score: " + points[1]);
        System.out.println("Player 2 Score: " + points[2]);
        System.out.println(RULE_LINE);
    }

    private void switchPlayer() {
        if (whoseTurn == 1) {
            whoseTurn = 2;
        } else {
            whoseTurn = 1;
        }
    }
}
