import java.util.Random;
import java.util.Scanner;

public class PigLab {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scnr = new Scanner(System.in);
		Random randGen = new Random();
		int userTotal = 0;
		int compTotal = 0;
		int roll;

		while (userTotal < 100 && compTotal < 100) {
			int userTurn = 0;
			int compTurn = 0;
			// ask until they say no
			do {
				roll = randGen.nextInt(6) + 1;
				System.out.println("Your die: " + roll);
				if (roll == 1) {
					userTurn = 0;
					break;
				}
				userTurn += roll;
				System.out.println("Would you like to continue? yes/no");
			} while (scnr.next().equals("yes"));
			userTotal += userTurn;
			System.out.println("Your grand total: " + userTotal);
			if (userTotal >= 100)
				break;

			// computer needs 20
			do {
				roll = randGen.nextInt(6) + 1;
				System.out.println("Computer die: " + roll);
				compTurn += roll;
			} while (roll != 1 && compTurn < 20);
			if (roll != 1)
				compTotal =+ compTurn;
			System.out.println("Computer grand total: " + compTotal);
		}

		if (userTotal >= 100)
			System.out.println("You have won the game.");
		else
			System.out.println("The computer has won the game.");
		scnr.close();
	}

}
