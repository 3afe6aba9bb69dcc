// Sam Sample
// Plays the dice game Pig against the computer.

import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int GOAL = 100;
    static final int COMPUTER_TARGET = 20;

    static Scanner in = new Scanner(System.in);
    static Random random = new Random();

    public static void main(String[] args) {
        String answer;
        do {
            playGame();
            answer = ask("Play again (Y/N)?");
            while (answer.equalsIgnoreCase("Y")) rollDie();
        } while (answer.equalsIgnoreCase("Y"));
    }

    // plays one whole game and says who won
    public static void playGame() {
        int playerScore = 0;
        int computerScore = 0;
        boolean playersTurn = random.nextInt(2) == 0;

        while (playerScore < GOAL && computerScore < GOAL) {
            if (playersTurn) {
                playerScore += playerTurn(playerScore, computerScore);
            } else {
                computerScore += computerTurn();
            }
            System.out.println();
            playersTurn = !playersTurn;
        }

        System.out.println("Your final score is " + playerScore);
        System.out.println("Computer final score is " + computerScore);
        if (playerScore >= GOAL) {
            System.out.println("Congratulations, you won!!!");
        } else {
            System.out.println("Sorry, the computer won!!!");
        }
    }

    // does the user's turn and returns the points for it
    public static int playerTurn(int playerScore, int computerScore) {
        int turnScore = 0;
        boolean rolling = true;

        System.out.println("Your turn!");
        while (rolling) {
            System.out.println("Your total score is " + playerScore);
            System.out.println("Your turn score is " + turnScore);
            System.out.println("The computer score is " + computerScore);
            String choice = ask("Would you like to (R)oll or (H)old?");

            if (choice.equalsIgnoreCase("R")) {
                int roll = rollDie();
                System.out.println("You rolled a " + roll);
                if (roll == 1) {
                    turnScore = 0;
                    rolling = false;
                } else {
                    turnScore += roll;
                }
            } else if (choice.equalsIgnoreCase("H")) {
                rolling = false;
            }
        }

        System.out.println("You scored " + turnScore + " this turn!");
        return turnScore;
    }

    // does the computer's turn and returns the points for it
    public static int computerTurn() {
        int turnScore = 0;

        System.out.println("Computer turn.");
        while (turnScore < COMPUTER_TARGET) {
            int roll = rollDie();
            System.out.println("Computer rolled a " + roll);
            if (roll == 1) {
                turnScore = 0;
                break;
            }
            turnScore += roll;
        }

        System.out.println("Computer scored " + turnScore);
        return turnScore;
    }

    // throws the die
    public static int rollDie() {
        return random.nextInt(6) + 1;
    }

    // asks a question and returns what the user typed
    public static String ask(String question) {
        System.out.println(question);
        System.out.print(":");
        return in.next();
    }
}
