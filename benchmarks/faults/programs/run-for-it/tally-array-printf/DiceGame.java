// Name: Saoirse Pellegrino    Date Assigned: 10/05/2026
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
    public static void main(String[] args) {
        final int NUM_DICE = 6;
        Scanner reader = new Scanner(System.in);
        Random random = new Random();
        int[] totals = new int[3];
        int player = 1;
        int winner = 0;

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

        while (winner == 0) {
            System.out.printf("Player %d – Enter R to roll: ", player);
            reader.nextLine();

            // Roll into a string
            String roll = "";
            for (int i = 0; i < NUM_DICE; i++) {
                roll += random.nextInt(6) + 1;
            }

            // tally[3] is how many threes there are
            int[] tally = new int[10];
            String shown = "Roll:";
            for (char digit : roll.toCharArray()) {
                tally[digit - '0']++;
                shown += " " + digit;
            }
            System.out.println(shown);

            // There is one sequence for each pair of a 1 and a 2
            int howMany = Math.min(tally[1], tally[2]);
            if (howMany == 0) {
                System.out.println("No sequence!");
            }
            for (int n = 1; n <= howMany; n++) {
                System.out.printf("Sequence %d: ", n);
                int face = 1;
                while (tally[face] > 0) {
                    System.out.print(face);
                    tally[face]--;
                    totals[player] += 5;
                    face++;
                }
                System.out.println();
            }

            System.out.printf("Player 1 Score: %d%n", totals[1]);
            System.out.printf("Player 2 Score: %d%n", totals[2]);
            System.out.println("=======================================");

            // Win or pass the dice
            if (totals[player] >= 100) {
                winner = player;
            }
            player = (player == 1) ? 2 : 1;
        }

        System.out.printf("Player %d Wins!%n", winner);
        System.out.println("=======================================");
    }
}
