// Name: Leopold Strickwater         Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: A two player dice game that searches the roll with charAt.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        Random randomNumber = new Random();
        String separator = "=======================================";
        int player1Points = 0;
        int player2Points = 0;
        int currentPlayer = 2;

        // put the rules together and print them
        String rules = "";
        rules += "Run For It! – A Dice Game\n";
        rules += "Rules\n";
        rules += "=====\n";
        rules += "1. 2 players take turns rolling 6 dice.\n";
        rules += "2. Get points if roll contains one or\n";
        rules += "more sequences.\n";
        rules += "1. Sequence must start from 1 and\n";
        rules += "not skip any numbers.\n";
        rules += "2. Get 5 points for each number\n";
        rules += "in the sequence(s).\n";
        rules += "3. Get no points if roll contains\n";
        rules += "no sequences.\n";
        rules += "4. First player to get to 100 points\n";
        rules += "wins.\n";
        System.out.print(rules);
        System.out.println(separator);

        while (!(player1Points >= 100 || player2Points >= 100)) {
            // next player
            currentPlayer = 3 - currentPlayer;
            System.out.print("Player " + currentPlayer + " – Enter R to roll: ");
            String entry = userInput.nextLine();

            // roll
            String diceRoll = "";
            for (int count = 1; count <= 6; count++) {
                int number = randomNumber.nextInt(6) + 1;
                diceRoll = diceRoll + " " + number;
            }
            System.out.println("Roll:" + diceRoll);

            // keep searching until a sequence is too short
            int sequenceNum = 1;
            boolean searching = true;
            while (searching) {
                String sequence = "";
                char target = '1';
                boolean found = true;

                while (found) {
                    found = false;
                    for (int i = 0; i < diceRoll.length() && !found; i++) {
                        if (diceRoll.charAt(i) == target) {
                            found = true;
                            sequence = sequence + target;
                            diceRoll = diceRoll.substring(0, i) + diceRoll.substring(i + 1);
                        }
                    }
                    target++;
                }

                if (sequence.length() >= 2) {
                    System.out.println("Sequence " + sequenceNum + ": " + sequence);
                    sequenceNum++;
                    if (currentPlayer == 1) {
                        player1Points += sequence.length() * 5;
                    } else {
                        player2Points += sequence.length() * 5;
                    }
                } else {
                    searching = false;
                }
            }

            if (sequenceNum == 1) {
                System.out.println("No sequence!");
            }

            // scores
            System.out.println("Player 1 Score: " + player1Points);
            System.out.println("Player 2 Score: " + player2Points);
            System.out.println(separator);
        }

        System.out.println("Player " + currentPlayer + " Wins!");
        System.out.println(separator);
    }
}
