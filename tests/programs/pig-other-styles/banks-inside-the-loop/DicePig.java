// Malik Thompson
import java.util.Random;
import java.util.Scanner;

public class DicePig {
    static Random rand = new Random();
    static Scanner scan = new Scanner(System.in);

    static int user(int score) {
        int temp = 0;
        while (true) {
            System.out.println("roll(r) or hold(h)?");
            if (scan.next().equals("h")) {
                return score + temp;
            }
            int dice = rand.nextInt(6) + 1;
            System.out.println("you rolled " + dice);
            if (dice == 1) {
                return score;
            }
            temp += dice;
        }
    }

    // computer stops at 20 or a 1
    static int ai(int score) {
        int temp = 0;
        int dice = 0;
        while (temp < 20 && dice != 1) {
            dice = rand.nextInt(6) + 1;
            System.out.println("computer rolled " + dice);
            if (dice == 1) {
                temp = 0;
            } else {
                temp += dice;
            }
            score += temp;
        }
        return score;
    }

    public static void main(String[] args) {
        boolean playing = true;
        while (playing) {
            int u = 0;
            int c = 0;
            int go = rand.nextInt(2);
            while (u < 100 && c < 100) {
                if (go == 0) {
                    u = user(u);
                    go = 1;
                } else {
                    c = ai(c);
                    go = 0;
                }
                System.out.println("your score: " + u + "   computer score: " + c);
            }
            // results
            System.out.println(u >= 100 ? "you win" : "computer wins");
            System.out.println("play again? y/n");
            playing = scan.next().equals("y");
        }
    }
}
