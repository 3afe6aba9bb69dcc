// Lucia Jaramillo - Pig
import java.util.*;

public class Pig {
    static Scanner teclado = new Scanner(System.in);
    static Random dado = new Random();

    // the higher die starts, ties roll over
    static boolean userStarts() {
        int a, b;
        do {
            a = dado.nextInt(6) + 1;
            b = dado.nextInt(6) + 1;
        } while (a == b);
        System.out.println("Roll-off for first turn: you " + a + ", computer " + b);
        return a > b;
    }

    static int turno(boolean user) {
        ArrayList<Integer> rolls = new ArrayList<>();
        int suma = 0;
        System.out.println(user ? "== User turn ==" : "== Computer turn ==");
        while (true) {
            if (user) {
                System.out.print("Write R for roll or H for hold: ");
                if (teclado.next().equalsIgnoreCase("h")) return suma;
            } else if (suma > 19) {
                return suma;
            }
            int n = dado.nextInt(6) + 1;
            rolls.add(n);
            System.out.println("Dice of this turn: " + rolls);
            if (n == 1) return 0;
            suma += n;
        }
    }

    public static void main(String[] args) {
        do {
            int u = 0, c = 0;
            boolean user = userStarts();
            do {
                int points = turno(user);
                if (user) u += points;
                else c += points;
                System.out.println("User points: " + u);
                System.out.println("Computer points: " + c);
                user = !user;
            } while (u < 100 && c < 100);
            System.out.println("The winner is the " + (u > c ? "user" : "computer"));
            System.out.print("Do you want play other game? Y/N: ");
        } while (teclado.next().equalsIgnoreCase("y"));
    }
}
