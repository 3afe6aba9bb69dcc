// Name: Caspian Idowu
// Plays Pig. You win the moment your score plus your turn points hits 100.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class PlayPig {

    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws IOException {
        while (true) {
            int you = 0;
            int bot = 0;
            int first = randomBetween(1, 2);

            // if the computer wins the toss it gets a turn before the loop
            if (first == 2) {
                bot = botTurn(bot);
            }
            while (you < 100 && bot < 100) {
                System.out.println("Totals -> you " + you + ", computer " + bot);
                you = yourTurn(you);
                if (you < 100) {
                    bot = botTurn(bot);
                }
            }

            System.out.println("Final totals -> you " + you + ", computer " + bot);
            if (bot >= 100) {
                System.out.println("Computer wins.");
            } else {
                System.out.println("You win.");
            }

            System.out.println("Play again? Type y or n");
            if (!reader.readLine().equalsIgnoreCase("y")) {
                break;
            }
        }
    }

    // gives back the new total
    static int yourTurn(int total) throws IOException {
        int subtotal = 0;
        while (total + subtotal < 100) {
            System.out.println("Press Enter to roll, or type h to hold");
            String line = reader.readLine();
            if (line.equalsIgnoreCase("h")) {
                break;
            }
            int pips = randomBetween(1, 6);
            System.out.println("You threw " + pips);
            if (pips == 1) {
                System.out.println("Bust!");
                return total;
            }
            subtotal += pips;
            System.out.println("Turn subtotal " + subtotal);
        }
        return total + subtotal;
    }

    // the computer also stops early if it has enough to win
    static int botTurn(int total) {
        int subtotal = 0;
        while (subtotal < 20 && total + subtotal < 100) {
            int pips = randomBetween(1, 6);
            System.out.println("Computer threw " + pips);
            if (pips == 1) {
                System.out.println("Computer busts!");
                return total;
            }
            subtotal += pips;
        }
        System.out.println("Computer holds " + subtotal);
        return total + subtotal;
    }

    static int randomBetween(int low, int high) {
        return (int) (Math.random() * (high - low + 1)) + low;
    }
}
