// Pig - by Ingrid Vasquez-Thorne
import java.util.Random;
import java.util.Scanner;

public class PlayPig {

    private static final Scanner READER = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Welcome to Pig!");
        newGame();
    }

    private static void newGame() {
        int coin = (int) (Math.random() * 2);
        if (coin == 0) {
            System.out.println("Heads, so you start.");
            myMove(0, 0, 0);
        } else {
            System.out.println("Tails, so the computer starts.");
            botMove(0, 0, 0);
        }
        if (yes("Play a new game? [y/n] ")) {
            newGame();
        }
    }

    // One roll for me. Calls itself for the next roll.
    private static void myMove(int mine, int bots, int pot) {
        System.out.println("You have " + mine + ", the computer has " + bots + ". Turn total: " + pot);
        if (yes("Roll the die? (y to roll, n to hold) ")) {
            int pips = throwDie();
            System.out.println("You threw a " + pips);
            if (pips == 1) {
                System.out.println("Too bad, your turn is over.\n");
                botMove(mine, bots, 0);
            } else {
                myMove(mine, bots, pot + pips);
            }
        } else {
            mine += pot;
            System.out.println("You hold. Your total is now " + mine + "\n");
            if (mine >= 100) {
                System.out.println("You won, " + mine + " to " + bots + "!");
            } else {
                botMove(mine, bots, 0);
            }
        }
    }

    // One roll for the computer.
    private static void botMove(int mine, int bots, int pot) {
        if (pot >= 20) {
            bots += pot;
            System.out.println("Computer holds. Its total is now " + bots + "\n");
            if (bots >= 100) {
                System.out.println("You lost, " + mine + " to " + bots + ".");
            } else {
                myMove(mine, bots, 0);
            }
            return;
        }
        int pips = throwDie();
        System.out.println("Computer threw a " + pips);
        if (pips == 1) {
            System.out.println("The computer's turn is over.\n");
            myMove(mine, bots, 0);
        } else {
            botMove(mine, bots, pot + pips);
        }
    }

    private static int throwDie() {
        Random random = new Random();
        return random.nextInt(6) + 1;
    }

    private static boolean yes(String question) {
        System.out.print(question);
        return READER.nextLine().trim().toLowerCase().startsWith("y");
    }
}
