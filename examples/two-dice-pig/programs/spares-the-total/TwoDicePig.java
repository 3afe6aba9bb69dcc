import java.util.Random;
import java.util.Scanner;

public class TwoDicePig {
    static Random random = new Random();
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        String[] names = {"You", "The computer"};
        int[] totals = new int[2];
        for (int side = 0; ; side = 1 - side) {
            totals[side] = turn(names[side], totals[side], side == 1);
            System.out.println("Score: you " + totals[0] + ", computer " + totals[1]);
            if (totals[side] >= 100) {
                System.out.println(names[side] + " won!");
                return;
            }
        }
    }

    static int turn(String name, int banked, boolean isComputer) {
        int points = 0;
        do {
            int first = random.nextInt(6) + 1;
            int second = random.nextInt(6) + 1;
            System.out.println(name + " rolled " + first + " and " + second);
            if (first == 1 && second == 1) {
                return banked;
            }
            if (first == 1 || second == 1) {
                return banked;
            }
            points += first + second;
            System.out.println("This turn: " + points);
        } while (isComputer ? points < 20 : wantsMore());
        return banked + points;
    }

    static boolean wantsMore() {
        System.out.print("(r)oll or (h)old? ");
        return in.next().equals("r");
    }
}
