// Name: Dashiell Munroe-Pike		Date Assigned: 10/4
//
// Course: CSCI 2003 60357		Date Due: 10/11
//
// Instructor: Dr Halvorne
//
// File name: DiceGame.java
//
// Program Description: Run for it dice game (I added a replay option)

import java.util.*;

public class DiceGame {

	static Scanner kb = new Scanner(System.in);

	public static void main(String[] args) {
		System.out.println("Run For It! - A Dice Game");
		System.out.println();
		System.out.println("Rules");
		System.out.println("=====");
		System.out.println("1. 2 players take turns rolling 6 dice.");
		System.out.println("2. Get points if roll contains one or");
		System.out.println("\tmore sequences.");
		System.out.println("\t1. Sequence must start from 1 and");
		System.out.println("\t\tnot skip any numbers.");
		System.out.println("\t2. Get 5 points for each number");
		System.out.println("\t\tin the sequence(s).");
		System.out.println("3. Get no points if roll contains");
		System.out.println("\tno sequences.");
		System.out.println("4. First player to get to 100 points");
		System.out.println("\twins.");
		System.out.print("Press Enter to begin...");
		kb.nextLine();

		// keep going as long as they want to
		String again;
		do {
			playGame();
			System.out.print("Play again? (Y/N): ");
			again = kb.nextLine();
		} while (again.equalsIgnoreCase("Y"));
		System.out.println("Thanks for playing!");
	}

	// one whole game
	static void playGame() {
		int score1 = 0, score2 = 0, round = 0, player = 2;

		while (score1 < 100 && score2 < 100) {
			player = player == 1 ? 2 : 1;
			System.out.println("=======================================");
			if (player == 1) {
				System.out.println("Round " + ++round);
			}
			System.out.print("Player " + player + " - Enter R to roll: ");
			kb.nextLine();

			if (player == 1) score1 += rollAndScore();
			else score2 += rollAndScore();

			System.out.println("Player 1 Score: " + score1);
			System.out.println("Player 2 Score: " + score2);
		}

		System.out.println("=======================================");
		System.out.println("Player " + player + " Wins!");
		System.out.println("=======================================");
	}

	// rolls, prints everything, gives back the points
	static int rollAndScore() {
		String roll = "";
		for (int i = 0; i < 6; i++) {
			roll += "123456".charAt(new Random().nextInt(6)) + " ";
		}
		System.out.println("Roll: " + roll);

		int used = 0, number = 1;
		while (roll.matches(".*1.*") && roll.matches(".*2.*")) {
			System.out.print("Sequence " + number++ + ": ");
			for (char digit = '1'; roll.indexOf(digit) > -1; digit++) {
				System.out.print(digit);
				roll = roll.replaceFirst(digit + " ", "");
				used++;
			}
			System.out.println();
		}

		if (used == 0) System.out.println("No sequence!");
		return used * 5;
	}
}
