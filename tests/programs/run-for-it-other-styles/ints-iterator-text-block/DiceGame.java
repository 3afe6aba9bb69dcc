// Name: Ishaan Corvath
// Date Assigned: 2026-10-04
// Course: CSCI 2003 60357
// Date Due: 2026-10-11
// Instructor: Prof. Halvorne
// File name: DiceGame.java
// Program Description: Simulates "Run For It!" for two people at one keyboard.

import java.util.*;

public class DiceGame {
    private static final PrimitiveIterator.OfInt DIE = new Random().ints(1, 7).iterator();
    private static final Scanner STDIN = new Scanner(System.in);
    private static final String INTRO = """
            Run For It! – A Dice Game

            Rules
            =====
            1. 2 players take turns rolling 6 dice.
            2. Get points if roll contains one or
               more sequences.
               1. Sequence must start from 1 and
                  not skip any numbers.
               2. Get 5 points for each number
                  in the sequence(s).
            3. Get no points if roll contains
               no sequences.
            4. First player to get to 100 points
               wins.
            """;

    public static void main(String[] args) {
        System.out.print(INTRO);
        divider();

        var totals = new TreeMap<>(Map.of(1, 0, 2, 0));
        var player = 0;

        // Whoever rolled last is the only one who can have just won
        do {
            player = player % 2 + 1;
            totals.merge(player, takeTurn(player), Integer::sum);
            totals.forEach((who, total) -> System.out.println("Player " + who + " Score: " + total));
            divider();
        } while (totals.get(player) < 100);

        System.out.println("Player %d Wins!".formatted(player));
        divider();
    }

    // Plays one turn and returns the points earned
    private static int takeTurn(int player) {
        System.out.print("Player %d – Enter R to roll: ".formatted(player));
        STDIN.nextLine();

        var joiner = new StringJoiner(" ");
        for (int i = 0; i < 6; i++) {
            joiner.add(String.valueOf(DIE.nextInt()));
        }
        String roll = joiner.toString();
        System.out.println("Roll: " + roll);

        // Peel off one run at a time
        List<String> runs = new ArrayList<>();
        while (roll.contains("1") && roll.contains("2")) {
            int length = 0;
            while (roll.contains(String.valueOf(length + 1))) {
                roll = roll.replaceFirst(String.valueOf(++length), "");
            }
            runs.add("123456".substring(0, length));
            System.out.println("Sequence " + runs.size() + ": " + runs.get(runs.size() - 1));
        }

        if (runs.isEmpty()) {
            System.out.println("No sequence!");
        }
        return 5 * runs.stream().mapToInt(String::length).sum();
    }

    private static void divider() {
        System.out.println("=".repeat(39));
    }
}
