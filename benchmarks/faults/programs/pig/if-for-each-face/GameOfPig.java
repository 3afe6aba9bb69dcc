// Written by Noor Halvorsen
// CS 1 pig project
import java.util.*;

public class GameOfPig {

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		Random rand = new Random();
		String replay = "yes";
		int userTotal = 0;
		int compTotal = 0;
		int sum = 0;
		int roll = 0;
		welcome();
		do {
			userTotal = 0;
			compTotal = 0;
			int whoseTurn = rand.nextInt(2) + 1;
			while (userTotal < 100 && compTotal < 100) {
				if (whoseTurn == 1) {
					// user
					System.out.println("It is your turn.");
					sum = 0;
					boolean done = false;
					while (!done) {
						System.out.print("Type roll or hold: ");
						String word = input.next();
						if (word.equals("roll")) {
							roll = rand.nextInt(6) + 1;
							if (roll == 1) {
								System.out.println("You rolled a 1. Your turn is over.");
								sum = 0;
								done = true;
							} else if (roll == 2) {
								System.out.println("You rolled a 2.");
								sum += 2;
							} else if (roll == 3) {
								System.out.println("You rolled a 3.");
								sum += 3;
							} else if (roll == 4) {
								System.out.println("You rolled a 4.");
								sum += 4;
							} else if (roll == 5) {
								System.out.println("You rolled a 5.");
								sum += 5;
							} else {
								System.out.println("You rolled a 6.");
								sum += 6;
							}
							System.out.println("Turn total: " + sum);
						} else if (word.equals("hold")) {
							userTotal += sum;
							done = true;
						}
					}
					whoseTurn = 2;
				} else {
					// computer
					System.out.println("It is the computer's turn.");
					sum = 0;
					roll = 0;
					while (sum < 20 && roll != 1) {
						roll = rand.nextInt(6) + 1;
						System.out.println("Computer rolled a " + roll + ".");
						sum += roll;
					}
					if (roll == 1) {
						System.out.println("Computer's turn is over with no points.");
					} else {
						System.out.println("Computer holds.");
						compTotal += sum;
					}
					whoseTurn = 1;
				}
				scoreboard(userTotal, compTotal);
			}
			if (userTotal >= 100) {
				System.out.println("You are the winner!");
			}
			if (compTotal >= 100) {
				System.out.println("The computer is the winner!");
			}
			System.out.print("Would you like to play again (yes or no)? ");
			replay = input.next();
		} while (replay.equals("yes"));
	}

	// prints the intro
	public static void welcome() {
		System.out.println("Welcome to Pig!");
		System.out.println("Get to 100 before the computer does.");
	}

	// prints both scores
	public static void scoreboard(int user, int comp) {
		System.out.println("*********************");
		System.out.println("Your score: " + user);
		System.out.println("Computer score: " + comp);
		System.out.println("*********************");
	}
}
