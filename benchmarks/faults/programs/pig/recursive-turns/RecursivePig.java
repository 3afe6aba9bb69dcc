// Priyamvada Holloway
// CS 1 - Pig

import java.util.Random;
import java.util.Scanner;

public class RecursivePig {

    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();

    public static void main(String[] args) {
        System.out.println("Let's play Pig! First to 100.");
        newGame();
    }

    public static void newGame() {
        boolean userStarts = rand.nextInt(2) == 1;
        nextTurn(userStarts, 0, 0);
        System.out.println("Would you like a rematch? y/n");
        String reply = in.nextLine();
        if (reply.equalsIgnoreCase("y")) {
            newGame();
        }
    }

    // checks for a winner, otherwise plays a turn and calls itself
    public static void nextTurn(boolean usersTurn, int user, int comp) {
        System.out.println("You have " + user + " points. The computer has " + comp + " points.");
        if (user >= 100) {
            System.out.println("You won, nice job!");
        } else if (comp >= 100) {
            System.out.println("You lost. Better luck next time.");
        } else if (usersTurn) {
            System.out.println("You're up.");
            int gained = userRoll(0);
            nextTurn(false, user + gained, comp);
        } else {
            System.out.println("The computer is up.");
            int gained = compRoll(0);
            nextTurn(true, user, comp + gained);
        }
    }

    // the first roll is automatic
    public static int userRoll(int soFar) {
        int die = rand.nextInt(6) + 1;
        System.out.println("You roll a " + die + ".");
        if (die == 1) {
            System.out.println("Ouch, no points this turn.");
            return 0;
        }
        int sum = soFar + die;
        System.out.println("That makes " + sum + " this turn. Roll again? (y to roll, n to hold)");
        String reply = in.nextLine();
        if (reply.equalsIgnoreCase("y")) {
            return userRoll(sum);
        }
        return sum;
    }

    public static int compRoll(int soFar) {
        if (soFar >= 20) {
            System.out.println("The computer holds at " + soFar + ".");
            return soFar;
        }
        int die = rand.nextInt(6) + 1;
        System.out.println("The computer rolls a " + die + ".");
        if (die == 1) {
            return 0;
        }
        return compRoll(soFar + die);
    }
}
