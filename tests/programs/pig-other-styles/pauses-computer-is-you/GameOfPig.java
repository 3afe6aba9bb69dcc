//Name: Desmond Achterberg
//Section 2
import java.util.Scanner;
public class GameOfPig {
    static Scanner scan = new Scanner(System.in);
    static int[] total = new int[3]; //slot 0 isnt used

    public static void main(String[] args) {
        System.out.println("You are Player 1. The computer is Player 2.");
        boolean on = true;
        while (on) {
            total[1] = 0;
            total[2] = 0;
            int p = (int)(Math.random() * 2) + 1;
            turn(p);
            while (total[p] < 100) {
                p = 3 - p;
                turn(p);
            }
            System.out.println("Player " + p + ", you win!");
            System.out.println("New game? Y/N");
            on = scan.nextLine().equalsIgnoreCase("Y");
        }
    }

    //both players use this
    static void turn(int p) {
        System.out.println();
        System.out.println("Player " + p + ", it is your turn.");
        int points = 0;
        while (keepGoing(p, points)) {
            int die = (int)(Math.random() * 6 + 1);
            System.out.println("You rolled a " + die);
            if (die == 1) {
                points = 0;
                break;
            }
            points = points + die;
        }
        total[p] += points;
        System.out.println("You earned " + points + ". Your total is " + total[p]);
    }

    //waits before each computer roll so you can read it
    static boolean keepGoing(int p, int points) {
        if (p == 2) {
            if (points >= 20) {
                return false;
            }
            System.out.println("(press Enter to continue)");
            scan.nextLine();
            return true;
        }
        System.out.println("r to roll, s to stop");
        return !scan.nextLine().equalsIgnoreCase("s");
    }
}
