/**
 * Pig dice game.
 * Student: Yevgenia Palomares
 */
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;

public class PigDiceGame {

    private final BufferedReader console = new BufferedReader(new InputStreamReader(System.in));
    private final Random random = new Random();
    private int userBank;
    private int computerBank;

    public static void main(String[] args) throws IOException {
        PigDiceGame pig = new PigDiceGame();
        do {
            pig.runMatch();
            pig.announce();
        } while (pig.readLetter("Would you like to play again? (Y/N): ", "YN") == 'Y');
    }

    /** Plays rounds until somebody has 100. */
    private void runMatch() throws IOException {
        userBank = 0;
        computerBank = 0;
        if (random.nextInt(2) == 1) {
            computerPlays();
        }
        while (computerBank < 100) {
            userPlays();
            if (userBank >= 100) {
                break;
            }
            computerPlays();
        }
    }

    /** Lets the user roll until they hold or get a one. */
    private void userPlays() throws IOException {
        int atRisk = 0;
        boolean turnOver = false;
        System.out.printf("%nYOUR TURN (you %d, computer %d)%n", userBank, computerBank);
        while (!turnOver) {
            switch (readLetter("[R]oll or [H]old? ", "RH")) {
                case 'R':
                    int shown = rollDie();
                    if (shown == 1) {
                        System.out.println("You rolled a 1 and get nothing this turn.");
                        atRisk = 0;
                        turnOver = true;
                    } else {
                        atRisk += shown;
                        System.out.printf("You rolled a %d, making %d this turn.%n", shown, atRisk);
                    }
                    break;
                case 'H':
                    userBank += atRisk;
                    System.out.printf("You hold. Your total: %d%n", userBank);
                    turnOver = true;
                    break;
            }
        }
    }

    /** The computer aims for twenty. */
    private void computerPlays() {
        int atRisk = 0;
        System.out.printf("%nCOMPUTER'S TURN%n");
        for (;;) {
            int shown = rollDie();
            System.out.printf("Computer rolled a %d%n", shown);
            if (shown == 1) {
                atRisk = 0;
                break;
            }
            atRisk += shown;
            if (atRisk > 19) {
                break;
            }
        }
        computerBank += atRisk;
        System.out.printf("Computer adds %d. Computer total: %d%n", atRisk, computerBank);
    }

    private int rollDie() {
        return random.nextInt(6) + 1;
    }

    private void announce() {
        System.out.printf("%nFinal score: you %d, computer %d%n", userBank, computerBank);
        System.out.println(userBank > computerBank ? "You won the game!" : "The computer won the game!");
    }

    /** Asks again until the first letter is an allowed one. */
    private char readLetter(String prompt, String allowed) throws IOException {
        while (true) {
            System.out.print(prompt);
            String text = console.readLine().trim().toUpperCase();
            if (!text.isEmpty() && allowed.indexOf(text.charAt(0)) >= 0) {
                return text.charAt(0);
            }
            System.out.println("That is not one of the choices.");
        }
    }
}
