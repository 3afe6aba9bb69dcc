/**
 * Pig game
 * Ignatius Bellweather
 */
import java.util.Scanner;

public class TwoDicePig {

    static Scanner stdin = new Scanner(System.in);

    /** Rolls the pair. Gives 0 if there was a one. */
    static int rollPair(String who) {
        int left = (int) (6 * Math.random()) + 1;
        int right = (int) (6 * Math.random()) + 1;
        System.out.println(who + " rolled " + left + " and " + right);
        if (left == 1 || right == 1) {
            System.out.println("Pig! No points.");
            return 0;
        }
        return left + right;
    }

    /** One turn for either side. */
    static int round(String who) {
        int subtotal = 0;
        while (true) {
            int got = rollPair(who);
            if (got == 0) {
                return 0;
            }
            subtotal += got;
            System.out.println("Subtotal " + subtotal);
            if (who.equals("Computer")) {
                if (subtotal >= 20) {
                    return subtotal;
                }
            } else {
                System.out.print("R = roll again, P = pass the dice: ");
                if (stdin.next().equalsIgnoreCase("P")) {
                    return subtotal;
                }
            }
        }
    }

    public static void main(String[] args) {
        String[] names = {"You", "Computer"};
        int[] scores = {0, 0};
        int i = Math.random() > 0.5 ? 1 : 0;
        do {
            i = 1 - i;
            scores[i] += round(names[i]);
            System.out.println("You: " + scores[0] + "\tComputer: " + scores[1] + "\n");
        } while (scores[i] < 100);
        System.out.println(names[i] + " won the game.");
    }
}
