// Name: Anselm Duartey    Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357    Date Due: 10/14/2026
//
// Instructor: Dr. Ormerod
//
// File name: DiceGame.java
//
// Program Description: Two players roll dice and score for sequences.

import java.util.*;

public class DiceGame {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        int scoreOne = 0;
        int scoreTwo = 0;
        int player = 1;

        // rules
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

        while (scoreOne < 100 && scoreTwo < 100) {
            System.out.print("Player " + player + " – Enter R to roll: ");
            input.next();

            // roll the dice
            String dice = "";
            for (int i = 1; i <= 6; i++) {
                int die = rand.nextInt(6) + 1;
                dice += die;
            }

            // show them and count them
            int ones = 0;
            int twos = 0;
            int threes = 0;
            int fours = 0;
            int fives = 0;
            int sixes = 0;
            System.out.print("Roll:");
            for (int i = 0; i < dice.length(); i++) {
                char face = dice.charAt(i);
                System.out.print(" " + face);
                if (face == '1') {
                    ones++;
                } else if (face == '2') {
                    twos++;
                } else if (face == '3') {
                    threes++;
                } else if (face == '4') {
                    fours++;
                } else if (face == '5') {
                    fives++;
                } else {
                    sixes++;
                }
            }
            System.out.println();

            // build the sequences
            int points = 0;
            int number = 1;
            if (ones == 0 || twos == 0) {
                System.out.println("No sequence!");
            }
            while (ones > 0 && twos > 0) {
                String run = "12";
                ones--;
                twos--;
                points += 10;
                if (threes > 0) {
                    run += "3";
                    threes--;
                    points += 5;
                    if (fours > 0) {
                        run += "4";
                        fours--;
                        points += 5;
                        if (fives > 0) {
                            run += "5";
                            fives--;
                            points += 5;
                            if (sixes > 0) {
                                run += "6";
                                sixes--;
                                points += 5;
                            }
                        }
                    }
                }
                System.out.println("Sequence " + number + ": " + run);
                number++;
            }

            // give the points and switch
            if (player == 1) {
                scoreOne += points;
                player = 2;
            } else {
                scoreTwo += points;
                player = 1;
            }
            System.out.println("Player 1 Score: " + scoreOne);
            System.out.println("Player 2 Score: " + scoreTwo);
            System.out.println("=======================================");
        }

        if (scoreOne > scoreTwo) {
            System.out.println("Player 1 Wins!");
        } else {
            System.out.println("Player 2 Wins!");
        }
        System.out.println("=======================================");
    }
}
