import java.util.Random;
import java.util.Scanner;

/**
 * The dice game Pig.
 *
 * @author Thandiwe Marchbanks
 */
public class PigApp {

	private static final Scanner INPUT = new Scanner(System.in);
	private static final Random DIE = new Random();

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		if (confirm("Would you like to see the rules?")) {
			System.out.println("First to 100 wins. If you roll a 1 you lose the turn. The computer holds at 20.");
		}
		do {
			run(confirm("Would you like to go first?"));
		} while (confirm("Would you like to play again?"));
	}

	// keeps asking until it gets a y or an n
	private static boolean confirm(String question) {
		String answer;
		do {
			System.out.print(question + " [y/n]: ");
			answer = INPUT.nextLine().toLowerCase();
		} while (!answer.equals("y") && !answer.equals("n"));
		return answer.equals("y");
	}

	// plays until someone has banked 100
	private static void run(boolean userTurn) {
		int userBank = 0;
		int computerBank = 0;
		while (userBank < 100 && computerBank < 100) {
			int gained = 0;
			while (userTurn ? confirm("Would you like to roll?") : gained < 20) {
				int face = DIE.nextInt(6) + 1;
				gained = face == 1 ? 0 : gained + face;
				System.out.println((userTurn ? "Your" : "Computer's") + " roll: " + face + " (round: " + gained + ")");
				if (face == 1) {
					break;
				}
			}
			if (userTurn) {
				userBank += gained;
			} else {
				computerBank += gained;
			}
			System.out.println("Standings: you " + userBank + " - " + computerBank + " computer");
			userTurn = !userTurn;
		}
		System.out.println(userBank >= 100 ? "Well done, you are the winner." : "Sorry, the computer is the winner.");
	}
}
