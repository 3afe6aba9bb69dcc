// Name: Osric Vandermolen             Date Assigned: 10/4
// Course: CSCI 2003 60357             Date Due: 10/11
// Instructor: Dr. Halvorne
// File name: Main.java
// Program Description: Run for it game made on an online compiler
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rd = new Random();
        int firstPoints = 0, secondPoints = 0;
        int move = 1;

        // intro text
        System.out.print(
            "Run For It! - A Dice Game\n" +
            "\n" +
            "Rules\n" +
            "=====\n" +
            "1. 2 players take turns rolling 6 dice.\n" +
            "2. Get points if roll contains one or more sequences.\n" +
            "   1. Sequence must start from 1 and not skip any numbers.\n" +
            "   2. Get 5 points for each number in the sequence(s).\n" +
            "3. Get no points if roll contains no sequences.\n" +
            "4. First player to get to 100 points wins.\n" +
            "=======================================\n");

        while (firstPoints < 100 && secondPoints < 100) {
            boolean oddMove = move % 2 != 0;
            System.out.print("Player " + (oddMove ? 1 : 2) + " - Enter R to roll: ");
            sc.nextLine();

            String dice = "";
            for (int i = 0; i < 6; i++) dice += (int) (rd.nextFloat() * 6 + 1) + " ";
            System.out.println("Roll: " + dice);

            // walk along the dice looking for the next number
            int total = 0;
            for (int pass = 1; pass <= 3; pass++) {
                String run = "", rest = "";
                char expected = '1';
                for (int i = 0; i < dice.length(); i++) {
                    if (dice.charAt(i) == expected) run += expected++;
                    else rest += dice.charAt(i);
                }
                if (run.length() < 2) break;
                System.out.println("Sequence " + pass + ": " + run);
                total += run.length() * 5;
                dice = rest;
            }
            if (total == 0) System.out.println("No sequence!");

            // odd moves are player 1
            if (oddMove) firstPoints += total;
            else secondPoints += total;
            System.out.println("Player 1 Score: " + firstPoints);
            System.out.println("Player 2 Score: " + secondPoints);
            System.out.println("=======================================");
            move++;
        }

        System.out.println("Player " + (firstPoints > secondPoints ? 1 : 2) + " Wins!");
        System.out.println("=======================================");
    }
}
