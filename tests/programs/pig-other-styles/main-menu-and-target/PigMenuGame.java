// Author: Wendell Okonkwo-Pratt
// Plays Pig from a menu.

import java.util.Random;
import java.util.Scanner;

public class PigMenuGame {

    private Scanner kb = new Scanner(System.in);
    private Random rng = new Random();
    private int won, lost;

    public static void main(String[] args) {
        new PigMenuGame().menu();
    }

    // comes back here after every game
    private void menu() {
        while (true) {
            System.out.println("===== PIG =====");
            System.out.println("1) How to play");
            System.out.println(won + lost == 0 ? "2) Start game" : "2) Play again");
            System.out.println("3) Quit");
            System.out.print("Choice: ");
            switch (kb.nextInt()) {
                case 1 -> System.out.println("Roll for points, hold to keep them. A 1 loses them.");
                case 2 -> play();
                case 3 -> {
                    System.out.println("Record: " + won + "-" + lost);
                    return;
                }
                default -> System.out.println("Not on the menu.");
            }
        }
    }

    private void play() {
        System.out.print("Points needed to win (normally 100): ");
        int goal = kb.nextInt();
        int user = 0, comp = 0;
        for (int n = rng.nextInt(2); user < goal && comp < goal; n++) {
            if (n % 2 == 0) {
                user += userTurn();
            } else {
                comp += compTurn();
            }
            System.out.println("User " + user + "/" + goal + ", Computer " + comp + "/" + goal);
        }
        if (user >= goal) {
            won++;
            System.out.println("Winner: User");
        } else {
            lost++;
            System.out.println("Winner: Computer");
        }
    }

    // returns the points to add on
    private int userTurn() {
        int sum = 0;
        while (true) {
            System.out.println("1) Hold " + sum + " points");
            System.out.println("2) Roll");
            System.out.print("Choice: ");
            if (kb.nextInt() == 1) {
                return sum;
            }
            int die = rng.nextInt(1, 7);
            System.out.println("Die: " + die);
            if (die == 1) {
                return 0;
            }
            sum += die;
        }
    }

    private int compTurn() {
        int sum = 0;
        do {
            int die = rng.nextInt(1, 7);
            System.out.println("Computer die: " + die);
            if (die == 1) {
                return 0;
            }
            sum += die;
        } while (sum <= 19);
        return sum;
    }
}
