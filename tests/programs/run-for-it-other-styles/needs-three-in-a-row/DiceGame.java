/*
 * Name: Thessaly Burrowes             Date Assigned: 4/10/26
 * Course: CSCI 2003 60357             Date Due: 11/10/26
 * Instructor: Dr. Halvorne
 * File name: DiceGame.java
 * Program Description: Players roll six dice and earn points for sequences.
 */
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    public static void main(String[] args) {
        int[] totals = {0, 0};
        int index = 0;

        say("Run For It! \u2013 A Dice Game");
        say("");
        say("Rules");
        say("=====");
        say("1. 2 players take turns rolling 6 dice.");
        say("2. Get points if roll contains one or");
        say("   more sequences.");
        say("   1. Sequence must start from 1 and");
        say("      not skip any numbers.");
        say("   2. Get 5 points for each number");
        say("      in the sequence(s).");
        say("3. Get no points if roll contains");
        say("   no sequences.");
        say("4. First player to get to 100 points");
        say("   wins.");
        say("=======================================");

        try (Scanner terminal = new Scanner(System.in)) {
            while (true) {
                System.out.print("Player " + (index + 1) + " \u2013 Enter R to roll: ");
                terminal.nextLine();

                Roll roll = new Roll();
                say("Roll: " + roll.faces);

                // Report each sequence
                List<String> sequences = roll.sequences();
                int position = 1;
                for (String sequence : sequences) {
                    say("Sequence " + position++ + ": " + sequence);
                    totals[index] += sequence.length() * 5;
                }
                if (sequences.isEmpty()) say("No sequence!");

                say("Player 1 Score: " + totals[0]);
                say("Player 2 Score: " + totals[1]);
                say("=======================================");

                // Leave the loop on a win
                if (totals[index] >= 100) break;
                index = index == 0 ? 1 : 0;
            }
        }

        say("Player " + (index + 1) + " Wins!");
        say("=======================================");
    }

    static void say(String text) {
        System.out.println(text);
    }
}

// Six dice, kept as text
class Roll {
    private static final Random SOURCE = new Random();
    String faces = "";

    Roll() {
        for (int i = 0; i < 6; i++) {
            faces += SOURCE.ints(1, 1, 7).sum() + " ";
        }
    }

    // Every 1 might be the start of a sequence
    List<String> sequences() {
        List<String> result = new LinkedList<>();
        String remaining = faces;

        while (remaining.contains("1")) {
            String candidate = "";
            for (int face = 1; remaining.contains("" + face); face++) {
                remaining = remaining.replaceFirst("" + face, "");
                candidate += face;
            }
            if (candidate.length() > 2) result.add(candidate);
        }
        return result;
    }
}
