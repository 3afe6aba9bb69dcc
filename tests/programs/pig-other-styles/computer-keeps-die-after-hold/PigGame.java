/* Samuel Adeyemi - Pig */
import java.util.Random;
import java.util.Scanner;

public class PigGame {
    static int playerScore, computerScore;
    static boolean playersTurn;
    static Random die = new Random();
    static Scanner reader = new Scanner(System.in);

    public static void main(String[] args) {
        String ans = "y";
        while (ans.equalsIgnoreCase("y")) {
            // set up a new game
            playerScore = 0;
            computerScore = 0;
            playersTurn = die.nextBoolean();
            while (playerScore < 100 && computerScore < 100) {
                if (playersTurn) {
                    player();
                } else {
                    computer();
                }
                System.out.println("Player " + playerScore + " / Computer " + computerScore);
            }
            if (playerScore >= 100) {
                System.out.println("Congrats, you beat the computer!");
            } else {
                System.out.println("The computer beat you!");
            }
            System.out.print("Restart? (y/n) ");
            ans = reader.nextLine();
        }
    }

    static void player() {
        System.out.println("\n> Player's turn");
        int bank = 0;
        while (playersTurn) {
            System.out.print("Roll (r) or hold (h)? ");
            if (reader.nextLine().equalsIgnoreCase("r")) {
                int n = die.nextInt(6) + 1;
                System.out.println("Player rolled " + n);
                bank += n;
                if (n == 1) {
                    playersTurn = false;
                }
            } else {
                playerScore += bank;
                playersTurn = false;
            }
        }
    }

    static void computer() {
        System.out.println("\n> Computer's turn");
        int bank = 0;
        while (bank < 20) {
            int n = die.nextInt(6) + 1;
            System.out.println("Computer rolled " + n);
            if (n == 1) {
                // switch to the player
                playersTurn = true;
                return;
            }
            bank += n;
        }
        System.out.println("Computer holds at " + bank);
        computerScore += bank;
    }
}
