// Written by Annika Thistlewood
// Main class for the Pig dice game

import java.util.Random;
import java.util.Scanner;

public class PigDice {
    private static final int GOAL = 100;
    private static final int COMPUTER_LIMIT = 20;
    private static Scanner input = new Scanner(System.in);
    private static Die die = new Die();

    public static void main(String[] args) {
        Player human = new Player("Human");
        Player computer = new Player("Computer");
        Random coin = new Random();
        boolean playing = true;

        while (playing) {
            human.reset();
            computer.reset();
            Player current = computer;
            if (coin.nextBoolean()) {
                current = human;
            }

            // take turns until somebody gets to the goal
            while (true) {
                System.out.println("It is " + current.getName() + "'s turn.");
                if (current == human) {
                    humanTurn(human);
                } else {
                    computerTurn(computer);
                }
                System.out.println(human + ", " + computer);
                if (current.getScore() >= GOAL) {
                    break;
                }
                current = (current == human) ? computer : human;
            }

            System.out.println(current.getName() + " wins the game!");
            System.out.println("Do you want to play again? (yes/no)");
            playing = input.nextLine().trim().equalsIgnoreCase("yes");
        }
        System.out.println("Goodbye.");
    }

    private static void humanTurn(Player player) {
        System.out.println("Type roll or hold.");
        String command = input.nextLine().trim();
        while (!command.equalsIgnoreCase("hold")) {
            int value = die.roll();
            System.out.println("Human rolls " + value);
            if (value == 1) {
                player.bust();
                return;
            }
            player.addPoints(value);
            System.out.println("Turn total is " + player.getPending() + ". Type roll or hold.");
            command = input.nextLine().trim();
        }
        player.bank();
    }

    private static void computerTurn(Player player) {
        while (player.getPending() < COMPUTER_LIMIT) {
            int value = die.roll();
            System.out.println("Computer rolls " + value);
            if (value == 1) {
                player.bust();
                return;
            }
            player.addPoints(value);
        }
        player.bank();
    }
}
