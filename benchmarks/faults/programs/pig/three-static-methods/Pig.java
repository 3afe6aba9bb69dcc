// Marisol Quenneville
// Pig dice game, you against the computer

import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();

    public static void main(String[] args) {
        String again = "Y";
        while (again.equalsIgnoreCase("Y")) {
            int myScore = 0;
            int compScore = 0;
            // flip a coin to see who starts
            int whoseTurn = rand.nextInt(2);

            while (myScore < 100 && compScore < 100) {
                if (whoseTurn == 0) {
                    myScore += playerTurn(myScore, compScore);
                    whoseTurn = 1;
                } else {
                    compScore += computerTurn();
                    whoseTurn = 0;
                }
                System.out.println();
            }

            System.out.println("Your final score is " + myScore);
            System.out.println("Computer final score is " + compScore);
            if (myScore >= 100) {
                System.out.println("Congratulations, you won!!!");
            } else {
                System.out.println("Sorry, the computer won.");
            }
            System.out.println("Play again (Y/N)?");
            System.out.print(":");
            again = in.next();
        }
    }

    // returns the points the player got this turn
    public static int playerTurn(int myScore, int compScore) {
        int points = 0;
        System.out.println("Your turn!");
        while (true) {
            System.out.println("Your total score is " + myScore);
            System.out.println("Your turn score is " + points);
            System.out.println("The computer score is " + compScore);
            System.out.println("Would you like to (R)oll or (H)old?");
            System.out.print(":");
            String choice = in.next();
            if (choice.equalsIgnoreCase("H")) {
                System.out.println("You scored " + points + " this turn!");
                return points;
            }
            int die = rand.nextInt(6) + 1;
            System.out.println("You rolled a " + die);
            if (die == 1) {
                System.out.println("You scored 0 this turn!");
                return 0;
            }
            points += die;
        }
    }

    // the computer goes for 20 and then holds
    public static int computerTurn() {
        int points = 0;
        System.out.println("Computer turn.");
        while (points < 20) {
            int die = rand.nextInt(6) + 1;
            System.out.println("Computer rolled a " + die);
            if (die == 1) {
                points = 0;
                break;
            }
            points += die;
        }
        System.out.println("Computer scored " + points);
        return points;
    }
}
