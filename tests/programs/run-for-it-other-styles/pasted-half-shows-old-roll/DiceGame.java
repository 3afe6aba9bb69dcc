// Name: Noor Eastlake                 Date Assigned: Oct 4
//
// Course: CSCI 2003 60357             Date Due: Oct 11
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Each time through the loop player 1 goes
// and then player 2 goes.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random dice = new Random();
        String line = "=======================================";
        int player1Total = 0;
        int player2Total = 0;

        System.out.println("Run For It! – A Dice Game");
        System.out.println();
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
        System.out.println(line);

        while (player2Total < 100) {
            // PLAYER 1
            System.out.print("Player 1 – Enter R to roll: ");
            input.next();
            String roll1 = "";
            for (int i = 1; i < 7; i++) {
                roll1 += dice.nextInt(1, 7) + " ";
            }
            System.out.println("Roll: " + roll1);
            player1Total += check(roll1);
            System.out.println("Player 1 Score: " + player1Total);
            System.out.println("Player 2 Score: " + player2Total);
            System.out.println(line);

            if (player1Total >= 100) {
                System.out.println("Player 1 Wins!");
                System.out.println(line);
                return;
            }

            // PLAYER 2
            System.out.print("Player 2 – Enter R to roll: ");
            input.next();
            String roll2 = "";
            for (int i = 1; i < 7; i++) {
                roll2 += dice.nextInt(1, 7) + " ";
            }
            System.out.println("Roll: " + roll1);
            player2Total += check(roll2);
            System.out.println("Player 1 Score: " + player1Total);
            System.out.println("Player 2 Score: " + player2Total);
            System.out.println(line);
        }

        System.out.println("Player 2 Wins!");
        System.out.println(line);
    }

    // CHECK FOR SEQUENCES
    public static int check(String roll) {
        boolean[] used = new boolean[roll.length()];
        int points = 0;

        for (int number = 1; number <= 3; number++) {
            String sequence = "";
            for (int i = 0; i < roll.length(); i++) {
                if (!used[i] && roll.charAt(i) == '1' + sequence.length()) {
                    used[i] = true;
                    sequence += roll.charAt(i);
                    i = -1; // start looking from the front again
                }
            }
            if (sequence.length() >= 2) {
                System.out.println("Sequence " + number + ": " + sequence);
                points += 5 * sequence.length();
            }
        }

        if (points == 0) {
            System.out.println("No sequence!");
        }
        return points;
    }
}
