// Name: Ottoline Ferreira-Baptiste   Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Run For It! with an object for each player.

import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    private static final int TARGET = 100;
    private static final int POINTS_EACH = 5;
    private static final int DICE = 6;
    private static final String BORDER = "=".repeat(39);

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Player one = new Player(1);
        Player two = new Player(2);
        Player active = one;

        showRules();

        // one turn each time around
        while (true) {
            System.out.print(active.label() + " – Enter R to roll: ");
            console.nextLine();
            String roll = makeRoll();
            System.out.println("Roll: " + String.join(" ", roll.split("")));

            ArrayList<String> runs = findRuns(roll);
            if (runs.isEmpty()) {
                System.out.println("No sequence!");
            }
            for (int i = 0; i < runs.size(); i++) {
                System.out.println("Sequence " + (i + 1) + ": " + runs.get(i));
                active.addPoints(runs.get(i).length() * POINTS_EACH);
            }

            one.printScore();
            two.printScore();
            System.out.println(BORDER);
            if (active.getScore() >= TARGET) {
                break;
            }
            active = active == one ? two : one;
        }

        System.out.println(active.label() + " Wins!");
        System.out.println(BORDER);
    }

    // Rolls all of the dice
    private static String makeRoll() {
        Random random = new Random();
        StringBuilder faces = new StringBuilder();
        for (int i = 0; i < DICE; i++) {
            faces.append(random.nextInt(6) + 1);
        }
        return faces.toString();
    }

    // Lists the sequences, longest first
    private static ArrayList<String> findRuns(String roll) {
        ArrayList<String> runs = new ArrayList<>();
        StringBuilder left = new StringBuilder(roll);
        for (int attempt = 0; attempt < 3; attempt++) {
            String run = "";
            for (int face = 1; face <= 6; face++) {
                int position = left.indexOf(String.valueOf(face));
                if (position == -1) {
                    break;
                }
                left.deleteCharAt(position);
                run += face;
            }
            if (run.length() > 1) {
                runs.add(run);
            }
        }
        return runs;
    }

    private static void showRules() {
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

    Player(int number) {
        this.number = number;
    }

    String label() {
        return "Player " + number;
    }

    int getScore() {
        return score;
    }

    void addPoints(int points) {
        score += points;
    }

    void printScore() {
        System.out.println(label() + " Score: " + score);
    }
}
