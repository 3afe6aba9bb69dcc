// Anouk Fairweather
// Plays Pig using a Player class and a Die class
import java.util.Random;
import java.util.Scanner;

public class PigDice {
    private Scanner scan = new Scanner(System.in);
    private Die die = new Die();

    public static void main(String[] args) {
        PigDice game = new PigDice();
        boolean playing = true;
        while (playing) {
            game.play();
            playing = game.wantsRematch();
        }
        System.out.println("Thanks for playing.");
    }

    private void play() {
        Player user = new Player("Player");
        Player robot = new Player("Computer");
        Player current = user;
        if (new Random().nextBoolean()) {
            current = robot;
        }
        System.out.println(current.getName() + " goes first.");

        while (true) {
            takeTurn(current, current == robot);
            System.out.println("Totals - Player: " + user.getBanked() + ", Computer: " + robot.getBanked());
            if (current.hasWon()) {
                break;
            }
            current = (current == user) ? robot : user;
        }
        System.out.println(current.getName() + " wins the game!");
    }

    // the same method does the turn for either side
    private void takeTurn(Player who, boolean automatic) {
        System.out.println();
        System.out.println("-- " + who.getName() + "'s turn --");
        while (wantsToRoll(who, automatic)) {
            int value = die.roll();
            System.out.println(who.getName() + " rolls a " + value);
            if (value == 1) {
                who.bust();
                System.out.println("Bust! No points this turn.");
                return;
            }
            who.addRoll(value);
        }
        System.out.println(who.getName() + " holds and banks " + who.getPending());
        who.hold();
    }

    private boolean wantsToRoll(Player who, boolean automatic) {
        if (automatic) {
            return who.getPending() < 20;
        }
        System.out.print("Turn total is " + who.getPending() + ". Type roll or hold: ");
        String word = scan.nextLine().trim();
        return word.equalsIgnoreCase("roll");
    }

    private boolean wantsRematch() {
        System.out.print("Do you want to play again? (yes/no) ");
        String word = scan.nextLine().trim();
        return word.equalsIgnoreCase("yes");
    }
}
