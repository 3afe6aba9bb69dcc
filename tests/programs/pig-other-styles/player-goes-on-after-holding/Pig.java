// Wyatt Underhill
import java.util.*;

public class Pig {
    static Random r = new Random();

    static int roll() {
        return r.nextInt(6) + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            int you = 0, comp = 0, run = 0;
            boolean yourTurn = r.nextBoolean();
            while (you < 100 && comp < 100) {
                if (yourTurn) {
                    System.out.println("You " + you + ", Computer " + comp + ", this turn " + run);
                    System.out.println("(R)oll or (H)old?");
                    if (in.next().equalsIgnoreCase("r")) {
                        int d = roll();
                        System.out.println("You rolled a " + d);
                        run += d;
                        if (d == 1) {
                            run = 0;
                            yourTurn = false;
                        }
                    } else {
                        // hold
                        you += run;
                        System.out.println("You scored " + run);
                        run = 0;
                    }
                } else {
                    // computer rolls one at a time
                    int d = roll();
                    System.out.println("Computer rolled a " + d);
                    run = d == 1 ? 0 : run + d;
                    if (d == 1 || run >= 20) {
                        comp += run;
                        System.out.println("Computer scored " + run);
                        run = 0;
                        yourTurn = true;
                    }
                }
            }
            System.out.println("Final: You " + you + ", Computer " + comp);
            System.out.println(you >= 100 ? "You won!" : "Computer won!");
            System.out.println("Play again (Y/N)?");
        } while (in.next().equalsIgnoreCase("y"));
    }
}
