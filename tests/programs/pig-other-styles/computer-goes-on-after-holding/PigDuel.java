// Ximena Blackwood-Adeyemi
// Pig duel vs. HAL

import java.util.Random;
import java.util.Scanner;

public class PigDuel {
    static final int HUMAN = 0;
    static final int HAL = 1;
    static int humanScore = 0;
    static int halScore = 0;
    static Random random = new Random();
    static Scanner console = new Scanner(System.in);

    // each turn method says who is next
    static int human() {
        int loot = 0;
        while (true) {
            System.out.print("Loot " + loot + ". Roll (+) or hold (=)? ");
            if (console.next().equals("=")) {
                humanScore += loot;
                return HAL;
            }
            int die = random.nextInt(6) + 1;
            System.out.println("You roll a " + die);
            if (die == 1) {
                return HAL;
            }
            loot += die;
        }
    }

    static int hal() {
        System.out.println("HAL starts a turn.");
        int loot = 0;
        while (loot < 20) {
            int die = random.nextInt(6) + 1;
            System.out.println("HAL rolls a " + die);
            if (die == 1) {
                return HUMAN;
            }
            loot += die;
        }
        System.out.println("HAL holds.");
        halScore += loot;
        return HAL;
    }

    public static void main(String[] args) {
        // main game loop
        do {
            humanScore = 0;
            halScore = 0;
            int next = random.nextInt(1);
            while (humanScore < 100 && halScore < 100) {
                next = next == HUMAN ? human() : hal();
                System.out.println("<< You " + humanScore + " | HAL " + halScore + " >>");
            }
            System.out.println(halScore >= 100 ? "HAL wins the duel." : "You win the duel.");
            System.out.print("Duel again (y/n)? ");
        } while (console.next().equals("y"));
    }
}
