// Pig - Ferelith Oyelaran

import java.util.Scanner;

public class PigTable {
    static Scanner in = new Scanner(System.in);
    static int playerTotal, houseTotal, onTable;

    // rolls and updates the table, false means a 1 came up
    static boolean throwDie(String who) {
        int n = 1 + (int) (Math.random() * 6.0);
        if (n == 1) {
            onTable = 0;
            System.out.println(who + " threw a 1. Table cleared.");
            return false;
        }
        onTable += n;
        System.out.println(who + " threw a " + n + ". On the table: " + onTable);
        return true;
    }

    static void player() {
        onTable = 0;
        while (throwDie("You")) {
            System.out.print("Roll or Hold (R/H): ");
            if (in.nextLine().toUpperCase().startsWith("H")) {
                playerTotal += onTable;
                break;
            }
        }
        System.out.println("Your total: " + playerTotal);
    }

    // the house is the computer
    static void house() {
        while (throwDie("House")) {
            if (onTable >= 20) {
                houseTotal += onTable;
                break;
            }
        }
        System.out.println("House total: " + houseTotal);
    }

    public static void main(String[] args) {
        do {
            playerTotal = houseTotal = onTable = 0;
            boolean houseUp = Math.random() < .5;
            while (playerTotal < 100 && houseTotal < 100) {
                if (houseUp) {
                    house();
                } else {
                    player();
                }
                houseUp = !houseUp;
            }
            System.out.println(houseTotal >= 100 ? "The house wins." : "You win.");
            System.out.print("Play again (Y/N): ");
        } while (in.nextLine().toUpperCase().startsWith("Y"));
    }
}
