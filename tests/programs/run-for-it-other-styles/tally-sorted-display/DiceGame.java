// Name: Marisol Quenby                Date Assigned: 10/04
//
// Course: CSCI 2003 60357             Date Due: 10/11
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Two player dice game. Runs that start at 1
// are worth 5 points a die and 100 points wins.

import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rng = new Random();
        int[] scores = {0, 0};
        int turn = 1; // flips to 0 before the first roll

        System.out.println("Run For It! - A Dice Game");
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
        System.out.println("=".repeat(39));

        while (Math.max(scores[0], scores[1]) < 100) {
            turn = 1 - turn;

            String answer;
            do {
                System.out.printf("Player %d - Enter R to roll: ", turn + 1);
                answer = scan.nextLine().trim();
            } while (!answer.equalsIgnoreCase("r"));

            // roll
            String dice = "";
            for (int i = 0; i < 6; i++) {
                dice = dice.concat(Integer.toString(rng.nextInt(1, 7)));
            }

            // sorted is easier to read. tally[7] stays 0 so runs always stop
            char[] sorted = dice.toCharArray();
            Arrays.sort(sorted);
            int[] tally = new int[8];
            System.out.print("Roll: ");
            for (char face : sorted) {
                System.out.print(face + " ");
                tally[face - '0']++;
            }
            System.out.println();

            // every pair of a 1 and a 2 starts a run
            int runs = Math.min(tally[1], tally[2]);
            for (int run = 1; run <= runs; run++) {
                System.out.print("Sequence " + run + ": ");
                for (int face = 1; tally[face] > 0; face++) {
                    System.out.print(face);
                    tally[face]--;
                    scores[turn] += 5;
                }
                System.out.println();
            }
            if (runs == 0) System.out.println("No sequence!");

            System.out.printf("Player 1 Score: %d%nPlayer 2 Score: %d%n", scores[0], scores[1]);
            System.out.println("=".repeat(39));
        }

        System.out.printf("Player %d Wins!%n", turn + 1);
        System.out.println("=".repeat(39));
        scan.close();
    }
}
