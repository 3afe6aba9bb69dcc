// Name: Florian Nakagawa    Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357    Date Due: 10/14/2026
//
// Instructor: Dr. Ormerod
//
// File name: DiceGame.java
//
// Program Description: Two players roll dice and score for sequences.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    static Scanner sc = new Scanner(System.in);
    static Random rng = new Random();
    static String roll = "";
    static int score1 = 0;
    static int score2 = 0;
    static int points = 0;

    public static void main(String[] args) {
        showRules();

        // each time around is one turn for both players
        while (score1 < 100 && score2 < 100) {
            System.out.print("Player 1 – Enter R to roll: ");
            sc.nextLine();
            rollDice();
            findSequences();
            score1 = score1 + points;
            showScores();

            if (score1 < 100) {
                System.out.print("Player 2 – Enter R to roll: ");
                sc.nextLine();
                rollDice();
                findSequences();
                score2 = score2 + points;
                showScores();
            }
        }

        if (score1 >= 100) {
            System.out.println("Player 1 Wins!");
        } else if (score2 >= 100) {
            System.out.println("Player 2 Wins!");
        }
        System.out.println("=======================================");
    }

    // makes a new roll
    public static void rollDice() {
        roll = "";
        for (int i = 0; i < 6; i++) {
            int die = rng.nextInt(6) + 1;
            roll = roll + " " + die;
        }
        System.out.println("Roll:" + roll);
    }

    // takes a number out of the roll, false if it is not there
    public static boolean take(String number) {
        if (roll.contains(number)) {
            roll = roll.replaceFirst(number, "");
            return true;
        }
        return false;
    }

    public static void findSequences() {
        int count = 0;
        points = 0;
        while (take("1") && take("2")) {
            count = count + 1;
            if (!take("3")) {
                System.out.println("Sequence " + count + ": 12");
                points = points + 10;
            } else if (!take("4")) {
                System.out.println("Sequence " + count + ": 123");
                points = points + 15;
            } else if (!take("5")) {
                System.out.println("Sequence " + count + ": 1234");
                points = points + 20;
            } else if (!take("6")) {
                System.out.println("Sequence " + count + ": 12345");
                points = points + 25;
            } else {
                System.out.println("Sequence " + count + ": 123456");
                points = points + 30;
            }
        }
        if (count == 0) {
            System.out.println("No sequence!");
        }
    }

    public static void showScores() {
        System.out.println("Player 1 Score: " + score1);
        System.out.println("Player 2 Score: " + score2);
        System.out.println("=======================================");
    }

    public static void showRules() {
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
