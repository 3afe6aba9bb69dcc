import java.util.Scanner;

public class Piggy {
    static Scanner s = new Scanner(System.in);

    static int dice() {
        double x = Math.random();
        x = x * 6;
        return (int) x + 1;
    }

    static int humanGo(int score) {
        int turn = 0;
        int last = 0;
        while (true) {
            System.out.print("Roll(r) Hold(h): ");
            String a = s.nextLine();
            if (a.equals("r")) {
                last = dice();
                System.out.println("Rolled " + last);
                if (last == 1) {
                    return score;
                }
                turn += last;
            } else if (a.equals("h")) {
                turn += last;
                return score + turn;
            }
        }
    }

    static int piggyGo(int score) {
        int turn = 0;
        while (turn < 20) {
            int last = dice();
            System.out.println("Piggy rolled " + last);
            if (last == 1) {
                return score;
            }
            turn += last;
        }
        return score + turn;
    }

    public static void main(String[] args) {
        do {
            int a = 0;
            int b = 0;
            int t = dice();
            while (a < 100 && b < 100) {
                if (t++ % 2 == 0) {
                    a = humanGo(a);
                } else {
                    b = piggyGo(b);
                }
                System.out.println("Human: " + a + "   Piggy: " + b);
            }
            System.out.println("Winner is " + (a >= 100 ? "Human" : "Piggy"));
            System.out.print("Play again(y) Stop(n): ");
        } while (s.nextLine().equals("y"));
    }
}
