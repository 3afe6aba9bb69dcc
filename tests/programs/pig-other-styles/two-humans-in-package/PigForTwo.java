// Saoirse Vantongeren
package homework.pig;

import java.util.Random;
import java.util.Scanner;

public class PigForTwo {

    static Scanner reader = new Scanner(System.in);
    static Random dice = new Random();

    static String ask(String question) {
        System.out.print(question + " ");
        return reader.nextLine().trim();
    }

    // gives back what the player scored
    static int turnOf(String name) {
        int turnTotal = 0;
        while (true) {
            String move = ask(name + ", roll or hold? (r/h)");
            if (move.equalsIgnoreCase("h")) {
                return turnTotal;
            } else if (move.equalsIgnoreCase("r")) {
                int n = dice.nextInt(6) + 1;
                if (n == 1) {
                    System.out.println(name + " rolled a 1 and gets nothing.");
                    return 0;
                }
                turnTotal += n;
                System.out.println(name + " rolled a " + n + ", turn total " + turnTotal);
            } else {
                System.out.println("Huh?");
            }
        }
    }

    public static void main(String[] args) {
        String first = ask("Name of player one:");
        String second = ask("Name of player two:");
        do {
            int score1 = 0;
            int score2 = 0;
            // toss for who starts
            boolean firstUp = dice.nextInt(10) < 5;
            while (score1 < 100 && score2 < 100) {
                if (firstUp) {
                    score1 += turnOf(first);
                } else {
                    score2 += turnOf(second);
                }
                firstUp = !firstUp;
                System.out.println(first + " has " + score1 + ", " + second + " has " + score2);
            }
            System.out.println((score1 >= 100 ? first : second) + " wins!");
        } while (ask("Play again? (y/n)").equalsIgnoreCase("y"));
    }
}
