//Name: Corwin Teasdale               Date Assigned: Oct 4, 2026
//
//Course: CSCI 2003 60357             Date Due: Oct 11, 2026
//
//Instructor: Dr. Halvorne
//
//File name: DiceGame.java
//
//Program Description: Rolls dice, checks every possible sequence and keeps score.

import java.util.Scanner;
import java.util.Random;

public class DiceGame {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner scnr = new Scanner(System.in);
        int p1Points = 0;
        int p2Points = 0;
        char player = '1';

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
        System.out.println("=======================================");

        while ((p1Points < 100) && (p2Points < 100)) {
            int ones = 0, twos = 0, threes = 0, fours = 0, fives = 0, sixes = 0;
            int turnPoints;
            String userRoll = "";

            System.out.print("Player " + player + " - Enter R to roll: ");
            scnr.next().charAt(0);

            //Roll and count each number
            for (int i = 0; i < 6; ++i) {
                int dieVal = rand.nextInt(6 - 1 + 1) + 1;
                userRoll = userRoll + dieVal + " ";
                if (dieVal == 1) ones++;
                if (dieVal == 2) twos++;
                if (dieVal == 3) threes++;
                if (dieVal == 4) fours++;
                if (dieVal == 5) fives++;
                if (dieVal == 6) sixes++;
            }
            System.out.println("Roll: " + userRoll);

            //Biggest sequence
            if (ones == 0 || twos == 0) {
                System.out.println("No sequence!");
                turnPoints = 0;
            }
            else if (threes == 0) {
                System.out.println("Sequence 1: 12");
                turnPoints = 10;
            }
            else if (fours == 0) {
                System.out.println("Sequence 1: 123");
                turnPoints = 15;
            }
            else if (fives == 0) {
                System.out.println("Sequence 1: 1234");
                turnPoints = 20;
            }
            else if (sixes == 0) {
                System.out.println("Sequence 1: 12345");
                turnPoints = 25;
            }
            else {
                System.out.println("Sequence 1: 123456");
                turnPoints = 30;
            }

            //Could be a second one
            if (ones >= 2 && twos >= 2) {
                System.out.println("Sequence 2: 12");
                turnPoints += 10;
            }

            //Give points
            if (player == '1') {
                p1Points += turnPoints;
                player = '2';
            }
            else {
                p2Points += turnPoints;
                player = '1';
            }
            System.out.println("Player 1 Score: " + p1Points);
            System.out.println("Player 2 Score: " + p2Points);
            System.out.println("=======================================");
        }

        if (p1Points >= 100) {
            System.out.println("Player 1 Wins!");
        }
        else {
            System.out.println("Player 2 Wins!");
        }
        System.out.println("=======================================");
    }
}
