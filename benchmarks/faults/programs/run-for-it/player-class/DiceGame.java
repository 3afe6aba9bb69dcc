// Name: Matthias Oduya              Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: Run For It! with a small Player class and a StringBuilder.

import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    private static final String BORDER = "=======================================";

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Player one = new Player(1);
        Player two = new Player(2);
        Player active = one;

        displayRules();

        while (true) {
            System.out.print(active.getLabel() + " – Enter R to roll: ");
            console.nextLine();

            String roll = active.rollDice();
            System.out.println("Roll: " + roll);

            // list the sequences and score them
            ArrayList<String> sequences = findSequences(roll);
            if (sequences.isEmpty()) {
                System.out.println("No sequence!");
            }
            for (int i = 0; i < sequences.size(); i++) {
                System.out.println("Sequence " + (i + 1) + ": " + sequences.get(i));
                active.addPoints(sequences.get(i).length() * 5);
            }

            System.out.println(one.getLabel() + " Score: " + one.getScore());
            System.out.println(two.getLabel() + " Score: " + two.getScore());
            System.out.println(BORDER);

            if (active.hasWon()) {
                break;
            }

            // swap players
            if (active == one) {
                active = two;
            } else {
                active = one;
            }
        }

        System.out.println(active.getLabel() + " Wins!");
        System.out.println(BORDER);
    }

    // returns all the sequences, longest first
    private static ArrayList<String> findSequences(String roll) {
        ArrayList<String> sequences = new ArrayList<>();
        StringBuilder remaining = new StringBuilder(roll);

        for (int attempt = 0; attempt < 3; attempt++) {
            String sequence = "";
            for (int face = 1; face <= 6; face++) {
                int position = remaining.indexOf(Integer.toString(face));
                if (position == -1) {
                    break;
                }
                remaining.deleteCharAt(position);
                sequence += face;
            }
            if (sequence.length() > 1) {
                sequences.add(sequence);
            }
        }
        return sequences;
    }

    private static void displayRules() {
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
        System.out.println(BORDER);
    }
}

// Holds one player's number and score
class Player {
    private int number;
    private int score;
    private Random random = new Random();

    public Player(int number) {
        this.number = number;
    }

    public String rollDice() {
        StringBuilder faces = new StringBuilder();
        for (int i = 0; i < 6; i++) {
            faces.append(random.nextInt(6) + 1);
            faces.append(" ");
        }
        return faces.toString().trim();
    }

    public void addPoints(int points) {
        score += points;
    }

    public boolean hasWon() {
        return score >= 100;
    }

    public int getScore() {
        return score;
    }

    public String getLabel() {
        return "Player " + number;
    }
}
