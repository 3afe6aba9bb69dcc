// Author: Leopold Nakashima
// The dice game Pig. Each turn method gives back the new total.

import java.util.Scanner;

public class PigOut {

    public static int d6() {
        double chance = Math.random();
        return (int) (chance * 6 + 1);
    }

    public static int personTurn(Scanner kb, int total) {
        int gained = 0;
        System.out.print("Your turn. Press Enter to roll or type h to hold: ");
        String typed = kb.nextLine();
        while (!typed.equalsIgnoreCase("h")) {
            int result = d6();
            System.out.println("  You roll: " + result);
            if (result == 1) {
                System.out.println("  Pigged out!");
                return total;
            }
            gained += result;
            System.out.print("  " + gained + " so far. Press Enter to roll or type h to hold: ");
            typed = kb.nextLine();
        }
        return total + gained;
    }

    public static int machineTurn(int total) {
        int gained = 0;
        int result;
        System.out.println("Computer's turn.");
        do {
            result = d6();
            System.out.println("  Computer rolls: " + result);
            if (result != 1) {
                gained += result;
            } else {
                gained = 0;
                System.out.println("  Computer pigged out!");
            }
        } while (result != 1 && gained < 20);
        return total + gained;
    }

    public static void oneGame(Scanner kb) {
        int person = 0;
        int machine = 0;
        // even turns are mine, odd turns are the computer's
        int turn = (int) (Math.random() * 2);
        while (Math.max(person, machine) < 100) {
            if (turn % 2 == 0) {
                person = personTurn(kb, person);
            } else {
                machine = machineTurn(machine);
            }
            System.out.println("You: " + person + " | Computer: " + machine + "\n");
            turn++;
        }
        if (person > machine) {
            System.out.println("You win! Nice job.");
        } else {
            System.out.println("You lose. Better luck next time.");
        }
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String more;
        do {
            oneGame(kb);
            System.out.print("Play again (y/n)? ");
            more = kb.nextLine();
        } while (more.equalsIgnoreCase("y"));
        kb.close();
    }
}
