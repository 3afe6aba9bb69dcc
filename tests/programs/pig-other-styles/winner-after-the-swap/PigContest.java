// Pig Contest
// Isaura Penhallow, lab group B

import java.util.Scanner;

public class PigContest {
    static Scanner keyboard = new Scanner(System.in);
    static String current, waiting;
    static int currentScore, waitingScore;

    // the two players trade places
    static void swap() {
        String name = current;
        current = waiting;
        waiting = name;
        int score = currentScore;
        currentScore = waitingScore;
        waitingScore = score;
    }

    static void takeTurn() {
        int kitty = 0;
        boolean more = true;
        while (more) {
            int die = (int) (Math.random() * 6) + 1;
            System.out.println(current + ", you rolled " + die + ".");
            if (die == 1) {
                kitty = 0;
                more = false;
            } else if (current.equals("Computer")) {
                kitty += die;
                more = kitty < 20;
            } else {
                kitty += die;
                System.out.print("Kitty is " + kitty + ". Roll again? (true/false) ");
                more = keyboard.nextBoolean();
            }
        }
        currentScore += kitty;
        System.out.println(current + ", your score is " + currentScore + ".");
    }

    public static void main(String[] args) {
        do {
            current = "Player";
            waiting = "Computer";
            currentScore = waitingScore = 0;
            // half the time the computer is first
            if (Math.random() < 0.5) {
                swap();
            }
            while (waitingScore < 100) {
                takeTurn();
                swap();
            }
            System.out.println(current + " wins the contest!");
            System.out.print("Play again? (true/false) ");
        } while (keyboard.nextBoolean());
    }
}
