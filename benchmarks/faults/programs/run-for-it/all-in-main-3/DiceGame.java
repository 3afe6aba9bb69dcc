// Name: Philippa Drummond-Osei       Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Two players roll six dice and score runs that start at 1.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        int score1 = 0;
        int score2 = 0;
        int player = 1;

        // Show the rules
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

        while (score1 < 100 && score2 < 100) {
            System.out.print("Player " + player + " – Enter R to roll: ");
            keyboard.nextLine();

            // Roll the six dice
            String roll = "";
            System.out.print("Roll:");
            for (int i = 0; i < 6; i++) {
                int die = rand.nextInt(6) + 1;
                roll = roll + die;
                System.out.print(" " + die);
            }
            System.out.println();

            // Take out sequences while there is still a 1 and a 2
            int count = 0;
            int points = 0;
            while (roll.contains("1") && roll.contains("2")) {
                String sequence = "";
                int next = 1;
                while (roll.indexOf("" + next) != -1) {
                    int spot = roll.indexOf("" + next);
                    roll = roll.substring(0, spot) + roll.substring(spot + 1);
                    sequence = sequence + next;
                    next++;
                }
                count++;
                System.out.println("Sequence " + count + ": " + sequence);
                points = points + sequence.length() * 5;
            }
            if (count == 0) {
                System.out.println("No sequence!");
            }

            // Give out the points and swap players
            if (player == 1) {
                score1 = score1 + points;
                player = 2;
            } else {
                score2 = score2 + points;
                player = 1;
            }
            System.out.println("Player 1 Score: " + score1);
            System.out.println("Player 2 Score: " + score2);
            System.out.println("=======================================");
        }

        // Say who won
        if (score1 >= 100) {
            System.out.println("Player 1 Wins!");
        } else {
            System.out.println("Player 2 Wins!");
        }
        System.out.println("=======================================");
    }
}
