// Name: Your Name                     Date Assigned: Fill in
//
// Course: CSCI 2003 60357             Date Due: Fill in
//
// Instructor: Dr. Halvorne
//
// File name: Fill in
//
// Program Description: Brief description of what the program does.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    enum Seat { FIRST, SECOND }

    static final String[] RUNS = {"123456", "12345", "1234", "123", "12"};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random();
        Seat seat = Seat.FIRST;
        int scoreP1 = 0;
        int scoreP2 = 0;

        String[] intro = {
            "Run For It! - A Dice Game",
            "",
            "Rules",
            "=====",
            "1. 2 players take turns rolling 6 dice.",
            "2. Get points if roll contains one or",
            "   more sequences.",
            "   1. Sequence must start from 1 and",
            "      not skip any numbers.",
            "   2. Get 5 points for each number",
            "      in the sequence(s).",
            "3. Get no points if roll contains",
            "   no sequences.",
            "4. First player to get to 100 points",
            "   wins.",
            "======================================="
        };
        for (String line : intro) {
            System.out.println(line);
        }

        while (scoreP1 < 100 && scoreP2 < 100) {
            System.out.print("Player " + (seat.ordinal() + 1) + " - Enter R to roll: ");
            input.nextLine();

            String roll = "";
            for (int i = 0; i < 6; i++) {
                roll += " " + (int) Math.floor(random.nextDouble() * 6 + 1);
            }
            System.out.println("Roll:" + roll);

            // try the long ones first
            int points = 0;
            int count = 0;
            for (String run : RUNS) {
                while (fits(run, roll)) {
                    for (String digit : run.split("")) {
                        roll = roll.replaceFirst(digit, "");
                    }
                    count += 1;
                    points += run.length() * 5;
                    System.out.println("Sequence " + count + ": " + run);
                }
            }
            if (count == 0) {
                System.out.println("No sequence!");
            }

            // add to whoever rolled
            switch (seat) {
                case FIRST:
                    scoreP1 += points;
                case SECOND:
                    scoreP2 += points;
            }
            seat = seat == Seat.FIRST ? Seat.SECOND : Seat.FIRST;

            System.out.println("Player 1 Score: " + scoreP1);
            System.out.println("Player 2 Score: " + scoreP2);
            System.out.println("=======================================");
        }

        System.out.println(scoreP1 >= 100 ? "Player 1 Wins!" : "Player 2 Wins!");
        System.out.println("=======================================");
    }

    // true if every digit of the run was rolled
    static boolean fits(String run, String roll) {
        return run.chars().allMatch(digit -> roll.indexOf(digit) >= 0);
    }
}
