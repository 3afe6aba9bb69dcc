// Name: Yesenia Harrowgate            Date Assigned: 10/4
// Course: CSCI 2003 60357             Date Due: 10/11
// Instructor: Halvorne
// File name: DiceGame.java
// Program Description: two people roll dice for points

import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    // makes the string of dice
    public static String makeRoll(Random rand) {
        char[] faces = new char[6];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = (char) ('1' + rand.nextInt(6));
        }
        return new String(faces);
    }

    // how far the dice count up from 1
    public static int reach(String roll) {
        int top = 0;
        while (roll.indexOf('1' + top) >= 0) {
            top++;
        }
        return top;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int score1 = 0, score2 = 0, turn = 1;

        System.out.println("Run For It! - A Dice Game");
        System.out.println();
        System.out.println("Rules");
        System.out.println("=====");
        System.out.println("1. 2 players take turns rolling 6 dice.");
        System.out.println("2. Get points if roll contains one or more sequences.");
        System.out.println("   1. Sequence must start from 1 and not skip any numbers.");
        System.out.println("   2. Get 5 points for each number in the sequence(s).");
        System.out.println("3. Get no points if roll contains no sequences.");
        System.out.println("4. First player to get to 100 points wins.");
        System.out.println("==============================");

        // go until 100
        while (score1 < 100 || score2 < 100) {
            System.out.print("Player " + turn + " - Enter R to roll: ");
            in.nextLine();
            String roll = makeRoll(rand);
            System.out.println("Roll: " + roll.replaceAll(".", "$0 "));

            if (reach(roll) < 2) {
                System.out.println("No sequence!");
            }
            for (int i = 1; reach(roll) >= 2; i++) {
                int top = reach(roll);
                System.out.println("Sequnce " + i + ": " + "123456".substring(0, top));
                for (int j = 1; j <= top; j++) {
                    roll = roll.replaceFirst(j + "", "");
                }
                if (turn == 1) score1 += top * 5;
                if (turn == 2) score2 += top * 5;
            }

            System.out.println("Player 1 score: " + score1);
            System.out.println("Player 2 score: " + score2);
            System.out.println("==============================");
            turn = turn % 2 + 1;
        }

        // higher score wins
        System.out.println("Player " + (score1 >= score2 ? 1 : 2) + " Wins!");
        System.out.println("==============================");
    }
}
