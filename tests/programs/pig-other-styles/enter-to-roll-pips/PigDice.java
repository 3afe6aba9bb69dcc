// Marisol Quenby
// Pig, with dice you can actually see
import java.util.Scanner;

public class PigDice {
    static final String[][] ART = {
        {"     ", "  o  ", "     "},
        {"o    ", "     ", "    o"},
        {"o    ", "  o  ", "    o"},
        {"o   o", "     ", "o   o"},
        {"o   o", "  o  ", "o   o"},
        {"o   o", "o   o", "o   o"}
    };
    static Scanner keys = new Scanner(System.in);

    // picks a face, draws it and gives back its value
    static int toss() {
        int index = (int) (Math.random() * ART.length);
        System.out.println("+-------+");
        for (String row : ART[index]) {
            System.out.println("| " + row + " |");
        }
        System.out.println("+-------+");
        return index + 1;
    }

    static int person() {
        int pile = 0;
        while (true) {
            System.out.print("Pile: " + pile + "   [Enter] rolls, anything else holds ");
            if (!keys.nextLine().isEmpty()) {
                return pile;
            }
            int face = toss();
            if (face == 1) {
                System.out.println("Oink! You lose the pile.");
                return 0;
            }
            pile += face;
        }
    }

    static int machine() {
        System.out.println("~~ the machine takes the die ~~");
        int pile = 0;
        while (pile < 20) {
            int face = toss();
            if (face == 1) {
                System.out.println("Oink! The machine loses the pile.");
                return 0;
            }
            pile += face;
        }
        return pile;
    }

    public static void main(String[] args) {
        do {
            int mine = 0, its = 0;
            boolean myGo = Math.random() < 0.5;
            // one turn each time round
            while (mine < 100 && its < 100) {
                if (myGo) {
                    mine += person();
                    System.out.println("You are on " + mine);
                } else {
                    its += machine();
                    System.out.println("The machine is on " + its);
                }
                myGo = !myGo;
            }
            System.out.println(mine >= 100 ? "You beat the machine!" : "The machine beat you.");
            System.out.print("Another game? yes/no ");
        } while (keys.nextLine().trim().toLowerCase().startsWith("y"));
    }
}
