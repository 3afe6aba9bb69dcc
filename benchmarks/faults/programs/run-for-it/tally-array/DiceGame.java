// Name: Noor Castellanos            Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357           Date Due: 10/14/2026
//
// Instructor: Dr. Halloran Pike
//
// File name: DiceGame.java
//
// Program Description: Dice game that tallies each face to find the sequences.

import java.util.*;

public class DiceGame {

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Random rand = new Random();
		int[] scores = {0, 0};
		int current = 0;
		boolean gameOver = false;

		//intro
		System.out.println("Run For It! – A Dice Game");
		System.out.println("Rules");
		System.out.println("=====");
		System.out.println("1. 2 players take turns rolling 6 dice.");
		System.out.println("2. Get points if roll contains one or");
		System.out.println("more sequences.");
		System.out.println("1. Sequence must start from 1 and");
		System.out.println("not skip any numbers.");
		System.out.println("2. Get 5 points for each number");
		System.out.println("in the sequence(s).");
		System.out.println("3. Get no points if roll contains");
		System.out.println("no sequences.");
		System.out.println("4. First player to get to 100 points");
		System.out.println("wins.");
		System.out.println("=======================================");

		while (!gameOver) {
			System.out.print("Player " + (current + 1) + " – Enter R to roll: ");
			scan.nextLine();

			//roll six dice into a string
			String rollText = "";
			for (int i = 0; i < 6; i++) {
				rollText += (rand.nextInt(6) + 1) + " ";
			}
			System.out.println("Roll: " + rollText.trim());

			//count how many of each face there are
			int[] tally = new int[8];
			for (int i = 0; i < rollText.length(); i += 2) {
				int face = rollText.charAt(i) - '0';
				tally[face]++;
			}

			if (tally[1] == 0 || tally[2] == 0) {
				System.out.println("No sequence!");
			}

			//use up the faces one sequence at a time
			int sequenceNumber = 0;
			while (tally[1] > 0 && tally[2] > 0) {
				sequenceNumber++;
				System.out.print("Sequence " + sequenceNumber + ": ");
				for (int face = 1; tally[face] > 0; face++) {
					System.out.print(face);
					tally[face]--;
					scores[current] += 5;
				}
				System.out.println();
			}

			System.out.println("Player 1 Score: " + scores[0]);
			System.out.println("Player 2 Score: " + scores[1]);
			System.out.println("=======================================");

			//stop or pass the dice
			if (scores[current] >= 100) {
				gameOver = true;
			} else {
				current = (current + 1) % 2;
			}
		}

		System.out.println("Player " + (current + 1) + " Wins!");
		System.out.println("=======================================");
	}
}
