// Name: Priyanka Olderkamp            Date Assigned: 4 Oct
//
// Course: CSCI 2003 60357             Date Due: 11 Oct
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Plays Run For It! until someone gets to 100.

package assignment5;

import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    static Scanner userInput = new Scanner(System.in);
    static Random diceRoller = new Random();
    static int[] playerScores = new int[3]; // slot 0 is not used

    public static void main(String[] args) {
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
        printLine();

        // play() ends the program when there is a winner
        while (true) {
            play(1);
            play(2);
        }
    }

    public static void play(int player) {
        System.out.print("Player " + player + " - Enter R to roll: ");
        while (userInput.next().toUpperCase().charAt(0) != 'R') {
            System.out.print("That was not R, try again: ");
        }

        // I kept getting zeros so those get rolled again
        String rolled = "";
        System.out.print("Roll: ");
        while (rolled.length() != 6) {
            int die = diceRoller.nextInt(7);
            if (die == 0) {
                continue;
            }
            rolled += die;
            System.out.print(die + " ");
        }
        System.out.println();

        // Sequence n needs at least n of each of its numbers
        int sequenceNumber = 1;
        while (howMany(rolled, 1) >= sequenceNumber && howMany(rolled, 2) >= sequenceNumber) {
            String line = "Sequence " + sequenceNumber + ": ";
            for (int face = 1; howMany(rolled, face) >= sequenceNumber; face++) {
                line += face;
                playerScores[player] += 5;
            }
            System.out.println(line);
            sequenceNumber++;
        }
        if (sequenceNumber == 1) {
            System.out.println("No sequence!");
        }

        for (int i = 1; i <= 2; i++) {
            System.out.println("Player " + i + " Score: " + playerScores[i]);
        }
        printLine();

        // Check for the win
        if (playerScores[player] >= 100) {
            System.out.println("Player " + player + " Wins!");
            printLine();
            System.exit(0);
        }
    }

    public static int howMany(String rolled, int face) {
        return rolled.length() - rolled.replace("" + face, "").length();
    }

    public static void printLine() {
        for (int i = 0; i < 39; i++) {
            System.out.print('=');
        }
        System.out.println();
    }
}
