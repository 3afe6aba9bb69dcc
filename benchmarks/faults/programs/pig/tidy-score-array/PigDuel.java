// Author: Wren Takahara
// Pig against the computer. Both sides share one turn method.
import java.util.Random;
import java.util.Scanner;

public class PigDuel {
    private static final int HUMAN = 0;
    private static final int TARGET = 100;
    private static final int HOLD_AT = 20;
    private static final String[] NAMES = {"You", "The computer"};
    private static final Random RNG = new Random();
    private static final Scanner IN = new Scanner(System.in);

    public static void main(String[] args) {
        do {
            playGame();
        } while (ask("Play again? (Y/N) ").startsWith("Y"));
    }

    private static String ask(String question) {
        System.out.print(question);
        return IN.nextLine().trim().toUpperCase();
    }

    // Plays one game and says who won
    private static void playGame() {
        int[] totals = new int[2];
        int side = RNG.nextInt(2);
        while (true) {
            System.out.println(side == HUMAN ? "\nYour turn" : "\nComputer's turn");
            totals[side] += takeTurn(side);
            System.out.printf("Totals: you %d, computer %d%n", totals[0], totals[1]);
            if (totals[side] >= TARGET) {
                break;
            }
            side = 1 - side;
        }
        System.out.println(NAMES[side] + " won!");
    }

    // Returns what the turn was worth
    private static int takeTurn(int side) {
        int points = 0;
        while (wantsToRoll(side, points)) {
            int face = 1 + RNG.nextInt(6);
            System.out.println(NAMES[side] + " rolled a " + face);
            if (face == 1) {
                return 0;
            }
            points += face;
        }
        System.out.println(NAMES[side] + " held with " + points);
        return points;
    }

    private static boolean wantsToRoll(int side, int points) {
        if (side == HUMAN) {
            return !ask(points + " so far this turn. (R)oll or (H)old? ").startsWith("H");
        }
        return points < HOLD_AT;
    }
}
