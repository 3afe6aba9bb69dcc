// Name: Ruaridh Olabisi    Date Assigned: 10/05/2026
//
// Course: CSCI 2003 60357    Date Due: 10/14/2026
//
// Instructor: Dr. Ormerod
//
// File name: DiceGame.java
//
// Program Description: A dice game where runs from 1 score and 100 wins.

import java.util.Scanner;
import java.util.Random;

public class DiceGame {

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Random generator = new Random();
		int p1Score = 0;
		int p2Score = 0;
		boolean playerOneTurn = true;
		boolean gameOver = false;
		String first = "";
		String second = "";
		String third = "";

		//print the rules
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

		while (gameOver == false) {
			if (playerOneTurn == true) {
				System.out.print("Player 1 \u2013 Enter R to roll: ");
			} else {
				System.out.print("Player 2 \u2013 Enter R to roll: ");
			}
			scan.nextLine();

			//roll six dice
			String roll = "";
			for (int i = 0; i < 6; i++) {
				int die = generator.nextInt(6) + 1;
				roll = roll + die + " ";
			}
			System.out.println("Roll: " + roll.trim());

			//first sequence
			first = "";
			for (int num = 1; num <= 6; num++) {
				int index = roll.indexOf(Integer.toString(num));
				if (index == -1) {
					break;
				}
				first = first + num;
				roll = roll.substring(0, index) + roll.substring(index + 1);
			}

			//second sequence
			second = "";
			for (int num = 1; num <= 6; num++) {
				int index = roll.indexOf(Integer.toString(num));
				if (index == -1) {
					break;
				}
				second = second + num;
				roll = roll.substring(0, index) + roll.substring(index + 1);
			}

			//third sequence
			third = "";
			for (int num = 1; num <= 6; num++) {
				int index = roll.indexOf(Integer.toString(num));
				if (index == -1) {
					break;
				}
				third = third + num;
				roll = roll.substring(0, index) + roll.substring(index + 1);
			}

			//show them and add up points
			int earned = 0;
			if (first.length() > 1) {
				System.out.println("Sequence 1: " + first);
				earned = earned + 5 * first.length();
			} else {
				System.out.println("No sequence!");
			}
			if (second.length() > 1) {
				System.out.println("Sequence 2: " + second);
				earned = earned + 5 * second.length();
			}
			if (third.length() > 1) {
				System.out.println("Sequence 3: " + third);
				earned = earned + 5 * third.length();
			}

			if (playerOneTurn == true) {
				p1Score = p1Score + earned;
				playerOneTurn = false;
			} else {
				p2Score = p2Score + earned;
				playerOneTurn = true;
			}
			System.out.println("Player 1 Score: " + p1Score);
			System.out.println("Player 2 Score: " + p2Score);
			System.out.println("=======================================");

			//check for a winner
			if (p1Score >= 100) {
				System.out.println("Player 1 Wins!");
				gameOver = true;
			}
			if (p2Score >= 100) {
				System.out.println("Player 2 Wins!");
				gameOver = true;
			}
		}
		System.out.println("=======================================");
	}
}
