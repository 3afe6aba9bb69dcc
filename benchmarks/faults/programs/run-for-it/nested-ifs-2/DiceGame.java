// Name: Fenwick Abubakar             Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357            Date Due: 10/12/2026
//
// Instructor: Dr. Valdane Ashgrove
//
// File name: DiceGame.java
//
// Program Description: Run For It game, checks for each number with if statements.

import java.util.Scanner;
import java.util.Random;

public class DiceGame {

	static String diceRoll = "";

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Random dice = new Random();
		int playerOneScore = 0;
		int playerTwoScore = 0;
		int turn = 1;
		int sequenceNum = 0;
		int turnPoints = 0;
		boolean gameOver = false;

		//rules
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
			//start the turn fresh
			diceRoll = "";
			sequenceNum = 0;
			turnPoints = 0;

			System.out.print("Player " + turn + " – Enter R to roll: ");
			sc.next();

			System.out.print("Roll:");
			int rolled = 0;
			while (rolled < 6) {
				int number = dice.nextInt(6) + 1;
				System.out.print(" " + number);
				diceRoll += number;
				rolled++;
			}
			System.out.println();

			//look for each number in order
			while (take('1') && take('2')) {
				String sequence = "12";
				if (take('3')) {
					sequence += "3";
					if (take('4')) {
						sequence += "4";
						if (take('5')) {
							sequence += "5";
							if (take('6')) {
								sequence += "6";
							}
						}
					}
				}
				sequenceNum++;
				System.out.println("Sequence " + sequenceNum + ": " + sequence);
				turnPoints += sequence.length() * 5;
			}
			if (sequenceNum == 0) {
				System.out.println("No sequence!");
			}

			if (turn == 1) {
				playerOneScore += turnPoints;
				turn = 2;
			} else if (turn == 2) {
				playerTwoScore += turnPoints;
				turn = 1;
			}

			System.out.println("Player 1 Score: " + playerOneScore);
			System.out.println("Player 2 Score: " + playerTwoScore);
			System.out.println("=======================================");

			//did anybody win
			if (playerOneScore >= 100) {
				System.out.println("Player 1 Wins!");
				gameOver = true;
			}
			if (playerTwoScore >= 100) {
				System.out.println("Player 2 Wins!");
				gameOver = true;
			}
		}
		System.out.println("=======================================");
	}

	//removes one die from the roll if it is there
	public static boolean take(char wanted) {
		int place = diceRoll.indexOf(wanted);
		if (place == -1) {
			return false;
		}
		diceRoll = diceRoll.substring(0, place) + diceRoll.substring(place + 1);
		return true;
	}
}
