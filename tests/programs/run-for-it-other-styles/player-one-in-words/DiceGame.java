// Name: Wynne Castellar               Date Assigned: Oct. 4
//
// Course: CSCI 2003 60357             Date Due: Oct. 11
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: A race to 100 points using six dice.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        Random dice = new Random();
        String[] names = {"Player One", "Player Two"};
        int[] points = new int[2];
        int current = 0;

        // Explain the game
        System.out.println("*** Welcome to RUN FOR IT ***");
        System.out.println("How to play: two players take turns throwing six dice.");
        System.out.println("Make sequences that begin at 1 and don't skip (like 1-2-3).");
        System.out.println("Every die in a sequence is worth 5 points. No sequence, no points.");
        System.out.println("The first one to 100 wins!");

        while (true) {
            System.out.println();
            System.out.println(names[current] + ", it's your turn. Type 'R' to roll the dice.");
            System.out.print("> ");
            keys.nextLine();

            // Throw
            String thrown = "";
            for (int i = 0; i < 6; i++) {
                thrown += (i == 0 ? "" : ", ") + (dice.nextInt(6) + 1);
            }
            System.out.println("You rolled: " + thrown);

            // Find the sequences
            int gained = 0;
            int count = 0;
            while (thrown.contains("1") && thrown.contains("2")) {
                String text = "";
                for (int value = 1; thrown.contains("" + value); value++) {
                    thrown = thrown.replaceFirst("" + value, "");
                    text += (value == 1 ? "" : "-") + value;
                    gained += 5;
                }
                count++;
                System.out.println("Sequence #" + count + ": " + text);
            }

            if (count == 0) {
                System.out.println("Sorry, no sequences this time.");
            } else {
                System.out.println("You earned " + gained + " points!");
            }

            // Update and see if it is over
            points[current] += gained;
            System.out.println("SCORE  Player One: " + points[0] + "  |  Player Two: " + points[1]);
            if (points[current] >= 100) {
                break;
            }
            current = (current + 1) % 2;
        }

        System.out.println("\nCongratulations " + names[current] + ", you are the winner!");
    }
}
