// Name: Ruaridh Pellingham
// Date Assigned: Monday 10/4
//
// Course: CSCI 2003 60357
// Date Due: Monday 10/11
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Two players alternate rolling six dice to build sequences.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    static final int GOAL = 100;
    static final String RULE = "=======================================";

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        Random gen = new Random(System.nanoTime());
        int firstScore = 0;
        int secondScore = 0;
        String player = "1";
        String champion = "";

        System.out.printf("Run For It! - A Dice Game%n");
        System.out.printf("%n");
        System.out.printf("Rules%n");
        System.out.printf("=====%n");
        System.out.printf("1. 2 players take turns rolling 6 dice.%n");
        System.out.printf("2. Get points if roll contains one or%n");
        System.out.printf("   more sequences.%n");
        System.out.printf("   1. Sequence must start from 1 and%n");
        System.out.printf("      not skip any numbers.%n");
        System.out.printf("   2. Get 5 points for each number%n");
        System.out.printf("      in the sequence(s).%n");
        System.out.printf("3. Get no points if roll contains%n");
        System.out.printf("   no sequences.%n");
        System.out.printf("4. First player to get to 100 points%n");
        System.out.printf("   wins.%n");
        System.out.printf("%s%n", RULE);

        while (champion.isEmpty()) {
            System.out.printf("Player %s - Enter R to roll: ", player);
            stdin.nextLine();

            // build the roll
            StringBuilder builder = new StringBuilder();
            for (int i = 0; i < 6; i++) {
                builder.append(gen.nextInt(60) / 10 + 1).append(" ");
            }
            String roll = builder.toString().trim();
            System.out.printf("Roll: %s%n", roll);

            // score it
            int points = listSequences(roll, 1);
            if (points == 0) {
                System.out.printf("No sequence!%n");
            }
            if (player.equals("1")) {
                firstScore += points;
            } else {
                secondScore += points;
            }
            System.out.printf("Player 1 Score: %d%nPlayer 2 Score: %d%n%s%n", firstScore, secondScore, RULE);

            if (firstScore >= GOAL || secondScore >= GOAL) {
                champion = player;
            }
            player = player.equals("1") ? "2" : "1";
        }

        System.out.printf("Player %d Wins!%n%s%n", champion, RULE);
    }

    // prints one sequence then calls itself on what is left
    static int listSequences(String left, int number) {
        String run = "";
        for (String face : "1,2,3,4,5,6".split(",")) {
            if (!left.contains(face)) {
                break;
            }
            left = left.replaceFirst(face, "");
            run += face;
        }

        if (run.length() < 2) {
            return 0;
        }
        System.out.printf("Sequence %d: %s%n", number, run);
        return run.length() * 5 + listSequences(left, number + 1);
    }
}
