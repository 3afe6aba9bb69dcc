// This program plays the dice game pig against the computer.
import java.util.Scanner;

public class PigState {
    static boolean usersTurn;
    static int userPts, compPts, roundPts;
    static java.util.Random rnd = new java.util.Random();

    // end the round and give the die away
    static void pass() {
        roundPts = 0;
        usersTurn = !usersTurn;
        System.out.println(usersTurn ? ">>> Your turn" : ">>> Computer's turn");
    }

    static void roll() {
        int v = rnd.nextInt(600) / 100 + 1;
        System.out.println((usersTurn ? "You" : "Computer") + " rolled: " + v);
        if (v == 1) {
            pass();
        } else {
            roundPts += v;
        }
    }

    // save the points
    static void hold() {
        if (usersTurn) {
            userPts += roundPts;
            roundPts = 0;
            System.out.println("You hold. Score: " + userPts);
        } else {
            compPts += roundPts;
            System.out.println("Computer holds. Score: " + compPts);
            pass();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        do {
            userPts = 0;
            compPts = 0;
            usersTurn = rnd.nextBoolean();
            pass();
            while (userPts < 100 && compPts < 100) {
                boolean rolling = roundPts < 20;
                if (usersTurn) {
                    System.out.print("a) roll  b) hold : ");
                    rolling = sc.next().equals("a");
                }
                if (rolling) {
                    roll();
                } else {
                    hold();
                }
            }
            System.out.println(userPts >= 100 ? "You won!" : "Computer won!");
            System.out.print("a) play again  b) quit : ");
        } while (sc.next().equals("a"));
    }
}
