/**
 * Pig, played against a computer.
 * By Ottoline Fairweather
 */

import java.util.Random;
import java.util.Scanner;

public class PigMatch {
    private static final int SIDES = 6;
    private static final int WINNING_SCORE = 100;
    private static final int HOLD_AT = 20;

    private final Random random = new Random();
    private final Scanner console;
    private String name;
    private int humanBank;
    private int computerBank;

    public PigMatch(Scanner console, String name) {
        this.console = console;
        this.name = name;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.print("What is your name? ");
        String name = console.nextLine();
        String response;
        do {
            PigMatch match = new PigMatch(console, name);
            match.play();
            System.out.print("Shall we play again? [y/n] ");
            response = console.nextLine().trim().toLowerCase();
        } while (response.startsWith("y"));
    }

    /** Even turn numbers belong to the human. */
    private void play() {
        int turnNumber = random.nextInt(2);
        while (Math.max(humanBank, computerBank) < WINNING_SCORE) {
            if (turnNumber % 2 == 0) {
                humanTurn();
            } else {
                computerTurn();
            }
            System.out.println("[" + name + ": " + humanBank + " | Computer: " + computerBank + "]");
            turnNumber++;
        }
        String winner = humanBank >= WINNING_SCORE ? name : "Computer";
        System.out.println(winner + " has won the match!");
    }

    private void humanTurn() {
        int points = 0;
        boolean done = false;
        while (!done) {
            System.out.print(name + ", you have " + points + " this turn. [r]oll or [h]old? ");
            switch (console.nextLine().trim().toLowerCase()) {
                case "r":
                    int face = toss();
                    System.out.println(name + " tossed a " + face);
                    if (face == 1) {
                        System.out.println("Turn lost.");
                        done = true;
                    } else {
                        points += face;
                    }
                    break;
                case "h":
                    humanBank += points;
                    done = true;
                    break;
                default:
                    System.out.println("Please type r or h.");
            }
        }
    }

    /** Rolls until it has enough points or gets a one. */
    private void computerTurn() {
        int points = 0;
        while (points < HOLD_AT) {
            int face = toss();
            System.out.println("Computer tossed a " + face);
            if (face == 1) {
                System.out.println("Computer loses its turn.");
                return;
            }
            points += face;
        }
        System.out.println("Computer holds.");
        computerBank += points;
    }

    private int toss() {
        return random.nextInt(SIDES) + 1;
    }
}
