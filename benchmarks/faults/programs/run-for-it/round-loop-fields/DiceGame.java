// Name: Philippa Nakashima          Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: Each trip through the loop gives both players a turn at Run For It.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    private static final int GOAL = 100;
    private static final int NUM_DICE = 6;
    private static final int POINTS_EACH = 5;

    private static Scanner in = new Scanner(System.in);
    private static Random rng = new Random();
    private static String roll;
    private static int firstScore = 0;
    private static int secondScore = 0;

    public static void main(String[] args) {
        intro();

        while (firstScore < GOAL && secondScore < GOAL) {
            firstScore += takeTurn(1);
            scoreboard();

            // player 2 only goes if player 1 did not just win
            if (firstScore < GOAL) {
                secondScore += takeTurn(2);
                scoreboard();
            }
        }

        if (firstScore > secondScore) {
            System.out.println("Player 1 Wins!");
        } else {
            System.out.println("Player 2 Wins!");
        }
        divider();
    }

    // does one turn and returns its points
    private static int takeTurn(int player) {
        System.out.printf("Player %d \u2013 Enter R to roll: ", player);
        in.nextLine();

        roll = "";
        int rolled = 0;
        while (rolled < NUM_DICE) {
            int value = 1 + rng.nextInt(6);
            roll = roll + value;
            rolled++;
        }
        System.out.println("Roll: " + String.join(" ", roll.split("")));

        int used = 0;
        int found = 0;
        while (take(1) && take(2)) {
            String sequence = "12";
            int wanted = 3;
            while (take(wanted)) {
                sequence += wanted;
                wanted++;
            }
            found++;
            used += sequence.length();
            System.out.printf("Sequence %d: %s%n", found, sequence);
        }

        if (found == 0) {
            System.out.println("No sequence!");
        }
        return used * POINTS_EACH;
    }

    // removes one die from the roll if it is there
    private static boolean take(int value) {
        int index = roll.indexOf(String.valueOf(value));
        if (index == -1) {
            return false;
        }
        roll = roll.substring(0, index) + roll.substring(index + 1);
        return true;
    }

    private static void scoreboard() {
        System.out.println("Player 1 Score: " + firstScore);
        System.out.println("Player 2 Score: " + secondScore);
        divider();
    }

    private static void divider() {
        System.out.println("=======================================");
    }

    private static void intro() {
        System.out.print("Run For It! – A Dice Game\n");
        System.out.print("Rules\n");
        System.out.print("=====\n");
        System.out.print("1. 2 players take turns rolling 6 dice.\n");
        System.out.print("2. Get points if roll contains one or\n");
        System.out.print("more sequences.\n");
        System.out.print("1. Sequence must start from 1 and\n");
        System.out.print("not skip any numbers.\n");
        System.out.print("2. Get 5 points for each number\n");
        System.out.print("in the sequence(s).\n");
        System.out.print("3. Get no points if roll contains\n");
        System.out.print("no sequences.\n");
        System.out.print("4. First player to get to 100 points\n");
        System.out.print("wins.\n");
        divider();
    }
}
