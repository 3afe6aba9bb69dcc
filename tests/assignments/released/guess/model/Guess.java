// Model solution: guess a number from 1 to 100 in seven tries.

import java.util.Random;
import java.util.Scanner;

public class Guess {
    static final int HIGHEST = 100;
    static final int TRIES = 7;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(HIGHEST) + 1;
        System.out.println("I am thinking of a number from 1 to " + HIGHEST + ".");

        // One guess each time round, until it is right or the tries run out
        int tries = 0;
        while (tries < TRIES) {
            System.out.print("Your guess: ");
            int guess = keyboard.nextInt();
            tries++;
            if (guess == secret) {
                System.out.println("Correct! Guesses used: " + tries);
                return;
            }
            System.out.println(guess < secret ? "Too low." : "Too high.");
        }
        System.out.println("Out of guesses. The number was " + secret + ".");
    }
}
