// Tamsin Okoro
// Pig dice game, you against the computer
import java.util.Random;
import java.util.Scanner;

public class PigGame {
    static Scanner keyboard = new Scanner(System.in);
    static Random generator = new Random();
    static int myScore = 0;
    static int cpuScore = 0;
    static int myRound = 0;
    static int cpuRound = 0;
    static boolean myTurn = true;

    public static void main(String[] args) {
        boolean playing = true;
        while (playing == true) {
            myScore = 0;
            cpuScore = 0;
            // flip a coin
            int coin = generator.nextInt(2);
            if (coin == 0) {
                System.out.println("Heads, you go first.");
                myTurn = true;
            } else {
                System.out.println("Tails, the computer goes first.");
                myTurn = false;
            }
            while (myScore < 100 && cpuScore < 100) {
                if (myTurn == true) {
                    humanGoes();
                } else {
                    computerGoes();
                }
            }
            System.out.println("Your final score is " + myScore);
            System.out.println("Computer final score is " + cpuScore);
            if (myScore >= 100) {
                System.out.println("Congratulations, you won!!!");
            } else {
                System.out.println("Sorry, the computer won.");
            }
            System.out.println("Play again (Y/N)?");
            String answer = keyboard.nextLine();
            if (answer.equalsIgnoreCase("N")) {
                playing = false;
            }
        }
    }

    // the persons turn
    public static void humanGoes() {
        System.out.println();
        System.out.println("Your turn!");
        myRound = 0;
        while (myTurn == true) {
            System.out.println("Your total score is " + myScore);
            System.out.println("Your turn score is " + myRound);
            System.out.println("The computer score is " + cpuScore);
            System.out.println("Would you like to (R)oll or (H)old?");
            System.out.print(":");
            String choice = keyboard.nextLine();
            if (choice.equalsIgnoreCase("R")) {
                int die = generator.nextInt(6) + 1;
                System.out.println("You rolled a " + die);
                if (die == 1) {
                    myRound = 0;
                    System.out.println("You scored 0 this turn!");
                    myTurn = false;
                } else {
                    myRound = myRound + die;
                }
            } else if (choice.equalsIgnoreCase("H")) {
                myScore = myScore + myRound;
                System.out.println("You scored " + myRound + " this turn!");
                myTurn = false;
            } else {
                System.out.println("That is not a choice.");
            }
        }
    }

    // the computers turn
    public static void computerGoes() {
        System.out.println();
        System.out.println("Computer turn.");
        cpuRound = 0;
        while (myTurn == false) {
            int die = generator.nextInt(6) + 1;
            System.out.println("Computer rolled a " + die);
            if (die == 1) {
                cpuRound = 0;
                myTurn = true;
            } else {
                cpuRound = cpuRound + die;
                if (cpuRound >= 20) {
                    myTurn = true;
                }
            }
        }
        cpuScore = cpuScore + cpuRound;
        System.out.println("Computer scored " + cpuRound);
    }
}
