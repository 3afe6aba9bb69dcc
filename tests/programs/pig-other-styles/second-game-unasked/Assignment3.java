// Cormac Ellingboe
// assignment 3 - pig

import java.util.Scanner;

public class Assignment3 {
    static int you, bot;

    public static void main(String[] args) {
        // two games so you get a rematch
        game();
        game();
        System.out.println("thanks for playing");
    }

    static void game() {
        you = 0;
        bot = 0;
        System.out.println("#### new game ####");
        int who = (int) (Math.random() * 100);
        while (you < 100 && bot < 100) {
            if (who % 2 == 0) {
                youGo();
            } else {
                botGo();
            }
            who++;
        }
        if (you >= 100) {
            System.out.println("you win with " + you);
        } else {
            System.out.println("bot wins with " + bot);
        }
    }

    static void youGo() {
        Scanner s = new Scanner(System.in);
        System.out.println("you have " + you + " points");
        int t = 0;
        System.out.println("roll or hold");
        while (!s.nextLine().contains("hold")) {
            int d = (int) (Math.random() * 6) + 1;
            System.out.println("its a " + d);
            if (d == 1) return; // nothing gets added
            t += d;
            System.out.println("roll or hold");
        }
        you += t;
    }

    static void botGo() {
        System.out.println("bot has " + bot + " points");
        int t = 0;
        while (t < 20) {
            int d = (int) (Math.random() * 6) + 1;
            System.out.println("bot gets a " + d);
            if (d == 1) return;
            t += d;
        }
        bot += t;
    }
}
