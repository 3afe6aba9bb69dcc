import java.util.Scanner;

public class Hog {
    static Scanner in = new Scanner(System.in);
    String name;
    int total;
    String[] jokes = {"Ouch!", "Bacon time.", "Too greedy."};

    Hog(String n) {
        name = n;
    }

    // the computer decides by itself
    boolean again(int t) {
        if (name.equalsIgnoreCase("computer")) {
            return t < 20;
        }
        System.out.print(name + ", roll again or hold? (r/h) ");
        return in.nextLine().startsWith("r");
    }

    void go() {
        int t = 0;
        do {
            int n = (int) (Math.random() * 6) + 1;
            System.out.println(name + " rolled a " + n);
            if (n == 1) {
                System.out.println(jokes[(int) (Math.random() * 3)]);
                return;
            }
            t += n;
        } while (again(t));
        total += t;
    }
}
