//Jericho Vandermolen
//pig game homework
import java.util.Scanner;
import java.util.Random;

public class GameOfPig {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int userScore = 0;
        int compScore = 0;
        int userTurnScore = 0;
        int compTurnScore = 0;
        int dice = 0;
        boolean quit = false;

        while (quit == false) {
            boolean gameOver = false;
            boolean userGoes = true;
            //odd number means the computer starts
            if (roll() % 2 == 1) {
                userGoes = false;
            }

            while (gameOver == false) {
                //user part
                while (userGoes == true) {
                    System.out.print("(R)oll or (S)top and keep your points? ");
                    String letter = kb.nextLine().toUpperCase();
                    if (letter.equals("R")) {
                        dice = roll();
                        System.out.println("You rolled a " + dice);
                        if (dice == 1) {
                            System.out.println("Your turn is over, you get nothing");
                            userTurnScore = 0;
                            userGoes = false;
                        } else {
                            userTurnScore = userTurnScore + dice;
                            System.out.println("Turn score: " + userTurnScore);
                        }
                    } else if (letter.equals("S")) {
                        userScore = userScore + userTurnScore;
                        userTurnScore = 0;
                        userGoes = false;
                        printScores(userScore, compScore);
                    }
                }
                if (userScore >= 100) {
                    System.out.println("You are the winner!");
                    gameOver = true;
                }

                //computer part
                while (userGoes == false && gameOver == false) {
                    dice = roll();
                    System.out.println("Computer rolled a " + dice);
                    if (dice == 1) {
                        System.out.println("Computer's turn is over, it gets nothing");
                        compTurnScore = 0;
                        userGoes = true;
                    } else {
                        compTurnScore = compTurnScore + dice;
                    }
                    if (compTurnScore >= 20) {
                        System.out.println("Computer stops and keeps " + compTurnScore);
                        compScore = compScore + compTurnScore;
                        compTurnScore = 0;
                        userGoes = true;
                        printScores(userScore, compScore);
                    }
                }
                if (compScore >= 100) {
                    System.out.println("The computer is the winner!");
                    gameOver = true;
                }
            }

            userScore = 0;
            compScore = 0;
            System.out.print("Play again? (Y/N) ");
            if (kb.nextLine().toUpperCase().equals("N")) {
                quit = true;
            }
        }
    }

    public static int roll() {
        Random r = new Random();
        return r.nextInt(6) + 1;
    }

    public static void printScores(int user, int comp) {
        System.out.println("Your score: " + user);
        System.out.println("Computer score: " + comp);
    }
}
