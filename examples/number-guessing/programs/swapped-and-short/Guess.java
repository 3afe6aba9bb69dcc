import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = new Random().nextInt(100) + 1;
        int tries = -1;
        int guess;
        System.out.println("I am thinking of a number from 1 to 100.");
        do {
            System.out.print("Your guess: ");
            guess = in.nextInt();
            tries++;
            if (guess < secret) {
                System.out.println("Too high.");
            } else if (guess > secret) {
                System.out.println("Too low.");
            }
        } while (guess != secret);
        System.out.println("Correct! Guesses: " + tries);
    }
}
