/**
 * A command based Pig game.
 * Written by: Matthias Ekwueme
 */
import java.security.SecureRandom;
import java.util.Scanner;

public class PigConsole {
    private final SecureRandom source = new SecureRandom();
    private int player, rival, current;

    private void reset() {
        player = rival = current = 0;
        System.out.println("New game. Commands: roll, hold, score, quit");
        if (source.nextBoolean()) {
            rivalMoves();
        }
    }

    /** The computer's entire turn. */
    private void rivalMoves() {
        int sum = 0;
        int die;
        do {
            die = source.nextInt(6) + 1;
            sum += die;
            System.out.println("    rival rolled " + die);
        } while (die != 1 && sum < 20 && rival + sum < 100);
        if (die != 1) {
            rival += sum;
        }
        System.out.println("    rival total " + rival);
        current = 0;
    }

    /** Does one command. */
    private void obey(String command) {
        switch (command) {
            case "roll":
                int die = source.nextInt(6) + 1;
                System.out.println("you rolled " + die);
                current += die;
                if (die == 1) {
                    rivalMoves();
                }
                break;
            case "hold":
                player += current;
                System.out.println("your total " + player);
                if (player < 100) {
                    rivalMoves();
                }
                break;
            case "score":
                System.out.println("you " + player + " rival " + rival + " unbanked " + current);
                break;
            case "quit":
                System.exit(0);
                break;
            default:
                System.out.println("unknown command");
        }
    }

    public static void main(String[] args) {
        Scanner lines = new Scanner(System.in);
        PigConsole game = new PigConsole();
        do {
            game.reset();
            while (game.player < 100 && game.rival < 100) {
                System.out.print("pig$ ");
                game.obey(lines.nextLine().trim());
            }
            System.out.println(game.player >= 100 ? "you have won" : "your rival has won");
            System.out.print("replay (yes/no)? ");
        } while (lines.nextLine().trim().equals("yes"));
    }
}
