// Marisol Tenbrook
// Pig dice game against the computer

import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Scanner keyboard = new Scanner(System.in);
    static Random generator = new Random();

    public static void main(String[] args) {
        String again = "Y";
        while (again.equalsIgnoreCase("Y")) {
            playGame();
            System.out.println("Play again (Y/N)?");
            System.out.print(":");
            again = keyboard.next();
        }
    }

    // plays one whole game
    public static void playGame() {
        int playerScore = 0;
        int computerScore = 0;
        int whoseTurn = generator.nextInt(2);

        while (playerScore < 100 && computerScore < 100) {
            if (whoseTurn == 0) {
                playerScore += playerTurn(playerScore, computerScore);
                whoseTurn = 1;
            } else {
                computerScore += computerTurn();
                whoseTurn = 0;
            }
            System.out.println();
        }

        System.out.println("Your final score is " + playerScore);
        System.out.println("Computer final score is " + computerScore);
        if (playerScore >= 100) {
            System.out.println("Congratulations, you won!!!");
        } else {
            System.out.println("Sorry, the computer won.");
        }
    }

    // returns the points the player earned
    public static int playerTurn(int playerScore, int computerScore) {
        int turnScore = 0;
        System.out.println("Your turn!");
        while (true) {
            System.out.println("Your total score is " + playerScore);
            System.out.println("Your turn score is " + turnScore);
            System.out.println("The computer score is " + computerScore);
            System.out.println("Would you like to (R)oll or (H)old?");
            System.out.print(":");
            String choice = keyboard.next();
            if (choice.equalsIgnoreCase("R")) {
                int roll = rollDie();
                System.out.println("You rolled a " + roll);
                if (roll == 1) {
                    System.out.println("You scored 0 this turn!");
                    return 0;
                }
                turnScore += roll;
            } else if (choice.equalsIgnoreCase("H")) {
                System.out.println("You scored " + turnScore + " this turn!");
                return turnScore;
            }
        }
    }

    // the computer tries for 20
    public static int computerTurn() {
        int turnScore = 0;
        System.out.println("Computer turn.");
        while (turnScore < 20) {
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

    public static int rollDie() {
        return generator.nextInt(6) + 1;
    }
}
