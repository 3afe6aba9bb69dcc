import java.util.Random;
import java.util.Scanner;

public class PigBoard {
    private int person;
    private int computer;

    // seeded with the time so it is different every time
    private int die() {
        Random r = new Random(System.currentTimeMillis());
        int face = r.nextInt(6) + 1;
        System.out.println("<" + face + ">");
        return face;
    }

    public void personTurn(Scanner in) {
        int held = 0;
        while (true) {
            System.out.print("(R)oll/(B)ank " + held + "? ");
            if (in.next().equalsIgnoreCase("B")) {
                person += held;
                return;
            }
            int face = die();
            if (face == 1) {
                return;
            }
            held += face;
        }
    }

    public void computerTurn() {
        System.out.println("Computer is rolling");
        int held = 0;
        while (held < 20) {
            int face = die();
            if (face == 1) {
                return;
            }
            held += face;
        }
        computer += held;
    }

    // has somebody got to 100
    public boolean finished() {
        return person >= 100 || computer > 100;
    }

    public String result() {
        return person >= 100 ? "You win" : "Computer wins";
    }

    public String toString() {
        return "[you=" + person + ", computer=" + computer + "]";
    }
}
