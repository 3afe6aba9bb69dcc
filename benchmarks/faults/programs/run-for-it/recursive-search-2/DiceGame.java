// Name: Ignatius Moreau-Tan          Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Dice game that finds its sequences with recursion.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    private static Random randomizer = new Random();
    private static Scanner reader = new Scanner(System.in);
    private static int totalOne = 0;
    private static int totalTwo = 0;

    public static void main(String[] args) {
        intro();

        // odd turns belong to player 1
        int turnCount = 1;
        while (totalOne < 100 && totalTwo < 100) {
            if (turnCount % 2 == 1) {
                totalOne += playTurn(1);
            } else {
                totalTwo += playTurn(2);
            }
            System.out.printf("Player 1 Score: %d%n", totalOne);
            System.out.printf("Player 2 Score: %d%n", totalTwo);
            drawLine();
            turnCount++;
        }

        System.out.printf("Player %d Wins!%n", totalOne >= 100 ? 1 : 2);
        drawLine();
    }

    // Does one turn and returns its points
    private static int playTurn(int player) {
        System.out.printf("Player %d \u2013 Enter R to roll: ", player);
        reader.nextLine();

        String hand = "";
        for (int i = 0; i < 6; i++) {
            hand = hand + " " + (randomizer.nextInt(6) + 1);
        }
        System.out.println("Roll:" + hand);

        int used = listSequences(hand, 1);
        if (used == 0) {
            System.out.println("No sequence!");
        }
        return used * 5;
    }

    // Prints every sequence and returns how many dice were used
    private static int listSequences(String hand, int label) {
        String chain = chainFrom(hand, 1);
        if (chain.length() < 2) {
            return 0;
        }
        System.out.printf("Sequence %d: %s%n", label, chain);
        for (char digit : chain.toCharArray()) {
            int index = hand.indexOf(digit);
            hand = hand.substring(0, index) + hand.substring(index + 1);
        }
        return chain.length() + listSequences(hand, label + 1);
    }

    // Builds the chain upward from a face
    private static String chainFrom(String hand, int face) {
        if (face > 6 || !hand.contains(Integer.toString(face))) {
            return "";
        }
        return face + chainFrom(hand, face + 1);
    }

    private static void drawLine() {
        System.out.println("=======================================");
    }

    private static void intro() {
        System.out.print("Run For It! – A Dice Game\n");
        System.out.print("Rules\n");
        System.out.print("=====\n");
        System.out.print("1. 2 players take turns rolling 6 dice.\n");
        System.out.print("2. Get points if roll contains one or\n");
        System.out.print("more sequences.\n");
        System.out.print("1. Sequence must start from 1 and\n");
        System.out.print("not skip any numbers.\n");
        System.out.print("2. Get 5 points for each number\n");
        System.out.print("in the sequence(s).\n");
        System.out.print("3. Get no points if roll contains\n");
        System.out.print("no sequences.\n");
        System.out.print("4. First player to get to 100 points\n");
        System.out.print("wins.\n");
        drawLine();
    }
}
