import java.util.Random;
import java.util.Scanner;

// Pig by Yusuf Brannigan
public class Pig {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        char more;
        do {
            oneGame();
            System.out.print("Another game? (y/n) ");
            more = in.next().toLowerCase().charAt(0);
        } while (more == 'y');
        System.out.println("Thanks for playing.");
    }

    // plays until somebody has 100
    static void oneGame() {
        int human = 0;
        int computer = 0;
        Random r = new Random();
        boolean humanUp = r.nextBoolean();
        boolean over = false;
        while (!over) {
            if (humanUp) {
                human = humanTurn(human);
                System.out.println("Your total is now " + human);
                if (human >= 100) {
                    System.out.println("You beat the computer, you win!");
                    over = true;
                }
                humanUp = false;
            } else {
                computer = computerTurn(computer);
                System.out.println("Computer total is now " + computer);
                if (computer >= 100) {
                    System.out.println("You lost the game.");
                    over = true;
                }
                humanUp = true;
            }
            System.out.println();
        }
    }

    static int toss() {
        Random r = new Random();
        int number = r.nextInt(6);
        number++;
        return number;
    }

    // the first roll is done for you
    static int humanTurn(int total) {
        System.out.println("Your go.");
        int number = toss();
        System.out.println("You threw a " + number);
        if (number == 1) {
            System.out.println("Pig! Nothing this turn.");
            return total;
        }
        int pot = number;
        System.out.print("You have " + pot + " this turn. Roll again? (y/n) ");
        char key = in.next().toLowerCase().charAt(0);
        while (key == 'y') {
            number = toss();
            System.out.println("You threw a " + number);
            if (number == 1) {
                System.out.println("Pig! Nothing this turn.");
                return total;
            }
            pot += number;
            System.out.print("You have " + pot + " this turn. Roll again? (y/n) ");
            key = in.next().toLowerCase().charAt(0);
        }
        return total + pot;
    }

    // computer goes for 20
    static int computerTurn(int total) {
        System.out.println("Computer's go.");
        int pot = 0;
        do {
            int number = toss();
            System.out.println("Computer threw a " + number);
            if (number == 1) {
                System.out.println("Pig! Computer gets nothing this turn.");
                return total;
            }
            pot += number;
        } while (pot < 20);
        System.out.println("Computer holds.");
        return total + pot;
    }
}
