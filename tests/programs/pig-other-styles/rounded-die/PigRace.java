/* Odalys Finnegan-Roy
 * Race the computer to 100 */
import java.util.Scanner;

public class PigRace {
    enum Side { RUNNER, COMPUTER }

    static Scanner kbd = new Scanner(System.in);

    // random number from min to max
    static int randomInt(int min, int max) {
        return (int) Math.round(Math.random() * (max - min)) + min;
    }

    static char letter(String prompt) {
        System.out.print(prompt);
        return Character.toUpperCase(kbd.next().charAt(0));
    }

    // how far this side moves in a turn
    static int leg(Side side) {
        int steps = 0;
        boolean moving = true;
        while (moving) {
            int pips = randomInt(1, 6);
            System.out.println("  " + side + " rolls -> " + pips);
            if (pips == 1) {
                return 0;
            }
            steps += pips;
            if (side == Side.COMPUTER) {
                moving = steps < 20;
            } else {
                moving = letter("  " + steps + " so far. (C)ontinue or (S)tay? ") != 'S';
            }
        }
        return steps;
    }

    public static void main(String[] args) {
        System.out.println("You are the RUNNER.");
        do {
            int[] place = new int[2];
            Side side = Side.values()[randomInt(0, 1)];
            while (true) {
                place[side.ordinal()] += leg(side);
                System.out.println(side + " is at " + place[side.ordinal()] + " of 100");
                if (place[side.ordinal()] >= 100) {
                    break;
                }
                side = side == Side.RUNNER ? Side.COMPUTER : Side.RUNNER;
            }
            System.out.println(side + " wins the race!");
        } while (letter("Race again (Y/N)? ") == 'Y');
    }
}
