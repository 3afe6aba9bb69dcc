/* Marisol Quennell
   Period 3
   Pig dice game */
import java.util.Scanner;

public class PigDiceGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("What is your name? ");
        String name = kb.nextLine();
        int playerBank = 0;
        int robotBank = 0;
        int playerTurnScore = 0;
        int robotTurnScore = 0;
        int turnNumber = pickFirst();
        boolean quit = false;

        while (quit == false) {
            // even is the player and odd is the computer
            if (turnNumber % 2 == 0) {
                System.out.println(name + ", your bank is " + playerBank + " and your turn score is " + playerTurnScore);
                System.out.println("a) Roll");
                System.out.println("b) Hold");
                System.out.print("Choice: ");
                String option = kb.nextLine().toLowerCase();
                switch (option) {
                    case "a":
                        int value = rollDie();
                        System.out.println(name + " rolled a " + value);
                        if (value != 1) {
                            playerTurnScore += value;
                        } else {
                            System.out.println("Your turn score is gone!");
                            playerTurnScore = 0;
                            turnNumber++;
                        }
                        break;
                    case "b":
                        playerBank += playerTurnScore;
                        playerTurnScore = 0;
                        System.out.println(name + " holds. Your bank is " + playerBank);
                        turnNumber++;
                        break;
                    default:
                        System.out.println("Please pick a or b");
                }
            } else {
                int value = rollDie();
                System.out.println("Computer rolled a " + value);
                if (value != 1) {
                    robotTurnScore += value;
                } else {
                    System.out.println("Computer's turn score is gone! Computer bank is " + robotBank);
                    robotTurnScore = 0;
                    turnNumber++;
                }
                if (robotTurnScore > 19) {
                    robotBank += robotTurnScore;
                    robotTurnScore = 0;
                    System.out.println("Computer holds. Computer bank is " + robotBank);
                    turnNumber++;
                }
            }

            // see if the game is finished
            if (playerBank >= 100 || robotBank >= 100) {
                showWinner(name, playerBank, robotBank);
                System.out.print("Do you want to play again? (yes/no) ");
                String reply = kb.nextLine().toLowerCase();
                if (reply.startsWith("y")) {
                    playerBank = 0;
                    robotBank = 0;
                    turnNumber = pickFirst();
                } else {
                    quit = true;
                }
            }
        }
    }

    public static int rollDie() {
        double d = Math.random();
        d = d * 6;
        int result = (int) d + 1;
        return result;
    }

    public static int pickFirst() {
        if (Math.random() < 0.5) {
            return 0;
        } else {
            return 1;
        }
    }

    public static void showWinner(String name, int player, int robot) {
        if (player >= 100) {
            System.out.println(name + " wins with " + player + " points!");
        } else {
            System.out.println("Computer wins with " + robot + " points!");
        }
    }
}
