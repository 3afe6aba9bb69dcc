// Mei-Ling Chou
// Pig dice game, player vs computer
import java.util.Random;
import java.util.Scanner;

public class PigDice {
    static Random rand = new Random();
    static Scanner scan = new Scanner(System.in);

    // loops until they say hold
    static int humanRound() {
        int points = 0;
        String move;
        do {
            System.out.print("Round points: " + points + ". Will you roll or hold? ");
            move = scan.next().toLowerCase();
            int die = rand.nextInt(6) + 1;
            System.out.println("Your die: " + die);
            if (die == 1) {
                System.out.println("Oops! No points.");
                return 0;
            }
            points += die;
        } while (!move.startsWith("h"));
        return points;
    }

    // loops until 20
    static int computerRound() {
        int points = 0;
        do {
            int die = rand.nextInt(6) + 1;
            System.out.println("Computer's die: " + die);
            if (die == 1) {
                System.out.println("Oops! No points.");
                return 0;
            }
            points += die;
        } while (points < 20);
        return points;
    }

    public static void main(String[] args) {
        do {
            int human = 0;
            int computer = 0;
            boolean humansTurn = rand.nextInt(2) == 1;
            do {
                if (humansTurn) {
                    human += humanRound();
                } else {
                    computer += computerRound();
                }
                humansTurn = !humansTurn;
                System.out.println("Totals: you " + human + ", computer " + computer + "\n");
            } while (human < 100 && computer < 100);
            System.out.println(human >= 100 ? "You reached 100 first. You win!" : "The computer reached 100 first. You lose.");
            System.out.print("Play again, yes or no? ");
        } while (scan.next().toLowerCase().startsWith("y"));
    }
}
