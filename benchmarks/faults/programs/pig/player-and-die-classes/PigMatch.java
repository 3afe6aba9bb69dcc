// Ilse Marchetti
// Pig, using objects like we saw in chapter 4
import java.util.Scanner;

public class PigMatch {
    private static final int GOAL = 100;
    private static final int COMPUTER_LIMIT = 20;
    private static Scanner console = new Scanner(System.in);
    private static Die die = new Die();

    public static void main(String[] args) {
        Player you = new Player("Human");
        Player cpu = new Player("Computer");
        while (true) {
            you.reset();
            cpu.reset();
            Player current = you;
            if (die.roll() > 3) {
                current = cpu;
            }
            while (you.getTotal() < GOAL && cpu.getTotal() < GOAL) {
                System.out.println("\n" + current.getName() + "'s turn");
                if (current == you) {
                    humanTurn(you);
                    current = cpu;
                } else {
                    computerTurn(cpu);
                    current = you;
                }
                System.out.println("Human: " + you.getTotal() + "  Computer: " + cpu.getTotal());
            }
            if (you.getTotal() >= GOAL) {
                System.out.println(you.getName() + " wins!");
            } else {
                System.out.println(cpu.getName() + " wins!");
            }
            System.out.print("Play again? [y/n] ");
            if (!console.nextLine().trim().equalsIgnoreCase("y")) {
                break;
            }
        }
    }

    // Keep asking until they hold or get a 1
    private static void humanTurn(Player p) {
        while (true) {
            System.out.print("Turn points " + p.getTurnPoints() + ". [r]oll or [h]old? ");
            String line = console.nextLine().trim();
            if (line.equalsIgnoreCase("h")) {
                p.bank();
                return;
            }
            int face = die.roll();
            System.out.println(p.getName() + " rolls " + face);
            if (face == 1) {
                p.bust();
                return;
            }
            p.add(face);
        }
    }

    // The computer holds once it has 20
    private static void computerTurn(Player p) {
        while (p.getTurnPoints() < COMPUTER_LIMIT) {
            int face = die.roll();
            System.out.println(p.getName() + " rolls " + face);
            if (face == 1) {
                p.bust();
                return;
            }
            p.add(face);
        }
        System.out.println(p.getName() + " holds");
        p.bank();
    }
}
