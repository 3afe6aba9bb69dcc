// Name: Lucian Farthingale            Date Assigned: 10/4/2026
// Course: CSCI 2003 60357             Date Due: 10/11/2026
// Instructor: Dr. Halvorne
// File name: DiceGame.java
// Program Description: Run For It with a little bit of colour.

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    public static final String GREEN = "\u001B[32m";
    public static final String RESET = "\u001B[0m";
    public static final String BORDER = "=======================================";

    public static void main(String[] args) throws InterruptedException {
        Random random = new Random(System.currentTimeMillis());
        Scanner sc = new Scanner(System.in);
        int firstTotal = 0, secondTotal = 0, whoseTurn = 1;
        boolean gameOver = false;

        // ---------- rules ----------
        System.out.println(""
                + "Run For It! – A Dice Game\n"
                + "\n"
                + "Rules\n"
                + "=====\n"
                + "1. 2 players take turns rolling 6 dice.\n"
                + "2. Get points if roll contains one or\n"
                + "   more sequences.\n"
                + "   1. Sequence must start from 1 and\n"
                + "      not skip any numbers.\n"
                + "   2. Get 5 points for each number\n"
                + "      in the sequence(s).\n"
                + "3. Get no points if roll contains\n"
                + "   no sequences.\n"
                + "4. First player to get to 100 points\n"
                + "   wins.\n"
                + BORDER);

        while (gameOver == false) {
            System.out.print("Player " + whoseTurn + " – Enter R to roll: ");
            sc.nextLine();
            Thread.sleep(150);

            // ---------- roll ----------
            String hand = "";
            for (int i = 6; i > 0; i--) {
                int pips = (int) (random.nextDouble() * 6) + 1;
                hand = pips + hand;
            }
            System.out.println("Roll: " + hand.replace("", " ").trim());

            // ---------- sequences ----------
            int earned = 0, shown = 0;
            String chain = "";
            while (true) {
                String next = String.valueOf(chain.length() + 1);
                if (hand.contains(next)) {
                    hand = hand.replaceFirst(next, "");
                    chain += next;
                } else if (chain.length() >= 2) {
                    shown++;
                    earned += chain.length() * 5;
                    System.out.println(GREEN + "Sequence " + shown + ": " + chain + RESET);
                    chain = "";
                } else {
                    break;
                }
            }
            if (earned == 0) {
                System.out.println("No sequence!");
            }

            // ---------- scores ----------
            switch (whoseTurn) {
                case 1 -> firstTotal += earned;
                case 2 -> secondTotal += earned;
            }
            System.out.println("Player 1 Score: " + firstTotal);
            System.out.println("Player 2 Score: " + secondTotal);
            System.out.println(BORDER);

            gameOver = firstTotal >= 100 || secondTotal >= 100;
            if (!gameOver) {
                whoseTurn = 3 - whoseTurn;
            }
        }

        System.out.println(GREEN + "Player " + whoseTurn + " Wins!" + RESET);
        System.out.println(BORDER);
    }
}
