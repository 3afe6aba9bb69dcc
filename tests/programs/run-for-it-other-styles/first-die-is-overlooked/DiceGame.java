// Name: Femi Oyelaran              Date Assigned: 10-03-2024
//
// Course: CSCI 2003 60357          Date Due: 10-10-2024
//
// Instructor: Ms. Pellerin
//
// File name: DiceGame.java
//
// Program Description: Roll dice and collect sequence points.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    static Random rand = new Random();
    static Scanner input = new Scanner(System.in);

    // one turn, returns the new score
    static int play(int player, int score) {
        System.out.print("Player " + player + " - Enter R to roll: ");
        input.next();
        String roll = "";
        for (int i = 0; i < 6; i++) {
            roll = roll + (rand.nextInt(6) + 1) + " ";
        }
        System.out.println("Roll: " + roll);

        int total = 0;
        while (roll.indexOf("1") > 0 && roll.indexOf("2") > 0) {
            String streak = "";
            int needed = 1;
            while (roll.contains("" + needed)) {
                roll = roll.replaceFirst("" + needed, "*");
                streak += needed++;
            }
            total++;
            score += streak.length() * 5;
            System.out.println("Sequence " + total + ": " + streak);
        }
        if (total == 0) {
            System.out.println("No sequence!");
        }

        // show the score
        System.out.println("Player " + player + " Score: " + score);
        System.out.println("=======================================");
        return score;
    }

    public static void main(String[] args) {
        System.out.println("Run For It! - A Dice Game");
        System.out.println("");
        System.out.println("Rules");
        System.out.println("=====");
        System.out.println("1. 2 players take turns rolling 6 dice.");
        System.out.println("2. Get points if roll contains one or");
        System.out.println("   more sequences.");
        System.out.println("   1. Sequence must start from 1 and");
        System.out.println("      not skip any numbers.");
        System.out.println("   2. Get 5 points for each number");
        System.out.println("      in the sequence(s).");
        System.out.println("3. Get no points if roll contains");
        System.out.println("   no sequences.");
        System.out.println("4. First player to get to 100 points");
        System.out.println("   wins.");
        System.out.println("=======================================");

        int first = 0, second = 0;
        while (first < 100 && second < 100) {
            first = play(1, first);
            if (first < 100) {
                second = play(2, second);
            }
        }

        // who won
        System.out.println(first >= 100 ? "Player 1 Wins!" : "Player 2 Wins!");
        System.out.println("=======================================");
    }
}
