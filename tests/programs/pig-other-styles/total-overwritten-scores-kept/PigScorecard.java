// Pig, by Rosalind Achebe-Kerr
import java.util.Random;
import java.util.Scanner;

public class PigScorecard {
    static Scanner reply = new Scanner(System.in);
    static Random cube = new Random();
    static int yourCard = 0;
    static int oinkerCard = 0;

    public static void main(String[] args) {
        System.out.println("You are playing Oinker the computer. Press Enter to begin.");
        reply.nextLine();
        String next;
        do {
            // 0 to 4 is you, 5 to 9 is Oinker
            boolean you = cube.nextInt(10) <= 4;
            do {
                if (you) {
                    yourTurn();
                } else {
                    oinkerTurn();
                }
                you = !you;
                System.out.format("| You %3d | Oinker %3d |%n", yourCard, oinkerCard);
            } while (yourCard < 100 && oinkerCard < 100);
            System.out.println(oinkerCard >= 100 ? "Oinker has won." : "You have won.");
            System.out.println("Play again? Yes or No");
            next = reply.nextLine();
        } while (next.equalsIgnoreCase("yes"));
    }

    // you have to press enter for the first roll
    static void yourTurn() {
        System.out.println("Your turn, press Enter to throw.");
        reply.nextLine();
        int tally = 0;
        do {
            int spots = cube.nextInt(6) + 1;
            System.out.println("You threw a " + spots + ".");
            if (spots == 1) {
                return;
            }
            tally += spots;
            System.out.println("Tally is " + tally + ". Throw again? Yes or No");
        } while (reply.nextLine().equalsIgnoreCase("yes"));
        yourCard =+ tally;
    }

    static void oinkerTurn() {
        int tally = 0;
        while (tally < 20) {
            int spots = cube.nextInt(6) + 1;
            System.out.println("Oinker threw a " + spots + ".");
            if (spots == 1) {
                return;
            }
            tally += spots;
        }
        oinkerCard += tally;
    }
}
