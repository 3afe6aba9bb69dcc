// Name: Keziah Vantongeren    Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357    Date Due: 10/14/2026
//
// Instructor: Dr. Ormerod
//
// File name: DiceGame.java
//
// Program Description: Plays the Run For It dice game.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    static final int WINNING_SCORE = 100;
    static final int POINTS_EACH = 5;
    static final String DIVIDER = "=======================================";

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int[] scores = {0, 0};
        int current = 0;

        printRules();
        while (true) {
            System.out.print("Player " + (current + 1) + " – Enter R to roll: ");
            in.nextLine();
            String roll = rollDice(random);
            System.out.println("Roll: " + String.join(" ", roll.split("")));
            scores[current] += scoreRoll(roll);
            for (int i = 0; i < scores.length; i++) {
                System.out.println("Player " + (i + 1) + " Score: " + scores[i]);
            }
            System.out.println(DIVIDER);
            if (scores[current] >= WINNING_SCORE) {
                break;
            }
            current = (current + 1) % 2;
        }

        System.out.println("Player " + (current + 1) + " Wins!");
        System.out.println(DIVIDER);
    }

    // Six dice as one string, like "315562"
    static String rollDice(Random random) {
        StringBuilder faces = new StringBuilder();
        for (int i = 0; i < 6; i++) {
            faces.append(random.nextInt(6) + 1);
        }
        return faces.toString();
    }

    // Prints the sequences and returns what they are worth
    static int scoreRoll(String roll) {
        int points = 0;
        int found = 0;
        String run = longestRun(roll);
        while (run.length() >= 2) {
            found++;
            System.out.println("Sequence " + found + ": " + run);
            points += run.length() * POINTS_EACH;
            roll = removeAll(roll, run);
            run = longestRun(roll);
        }
        if (found == 0) {
            System.out.println("No sequence!");
        }
        return points;
    }

    static String longestRun(String roll) {
        String run = "";
        for (char face = '1'; face <= '6'; face++) {
            if (roll.indexOf(face) < 0) {
                break;
            }
            run += face;
        }
        return run;
    }

    static String removeAll(String roll, String run) {
        for (int i = 0; i < run.length(); i++) {
            int place = roll.indexOf(run.charAt(i));
            roll = roll.substring(0, place) + roll.substring(place + 1);
        }
        return roll;
    }

    static void printRules() {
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
    }
}
