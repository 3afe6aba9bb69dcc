// Name: Chidi Okafor    Date Assigned: 10/6
//
// Course: CSCI 2003 60357    Date Due: 10/13
//
// Instructor: Prof. Placeholder
//
// File name: DiceGame.java
//
// Program Description: Two people roll 6 dice and try to get runs. First to 100 wins.

import java.util.Scanner;
import java.util.Random;

public class DiceGame
{
	public static void main(String[] args)
	{
		//variables
		Scanner input = new Scanner(System.in);
		Random rand = new Random();
		int player1Score = 0, player2Score = 0;
		int die, numSequences;
		String diceRoll, sequence;
		boolean found;

		//intro
		System.out.println("Run For It! - A Dice Game");
		System.out.println();
		System.out.println("Rules");
		System.out.println("=====");
		System.out.println("1. 2 players take turns rolling 6 dice.");
		System.out.println("2. Get points if roll contains one or");
		System.out.println("   more sequences.");
		System.out.println("   1. Sequence must start from 1 and");
		System.out.println("      not skip any numbers.");
		System.out.println("   2. Get 5 points for each number");
		System.out.println("      in the sequence(s).");
		System.out.println("3. Get no points if roll contains");
		System.out.println("   no sequences.");
		System.out.println("4. First player to get to 100 points");
		System.out.println("   wins.");
		System.out.println("=======================================");

		while (player1Score < 100 && player2Score < 100)
		{
			//PLAYER 1
			System.out.print("Player 1 - Enter R to roll: ");
			input.next();

			//roll the 6 dice
			diceRoll = "";
			for (int i = 1; i <= 6; i++)
			{
				die = rand.nextInt(6) + 1;
				diceRoll = diceRoll + die;
			}

			//show the roll
			System.out.print("Roll: ");
			for (int i = 0; i < 6; i++)
			{
				System.out.print(diceRoll.charAt(i) + " ");
			}
			System.out.println();

			//6 dice can make 3 sequences at the most
			numSequences = 0;
			for (int attempt = 1; attempt <= 3; attempt++)
			{
				sequence = "";
				found = true;
				for (char wanted = '1'; wanted <= '6' && found; wanted++)
				{
					found = false;
					for (int i = 0; i < diceRoll.length() && !found; i++)
					{
						if (diceRoll.charAt(i) == wanted)
						{
							found = true;
							sequence = sequence + wanted;
							diceRoll = diceRoll.substring(0, i) + diceRoll.substring(i + 1);
						}
					}
				}

				if (sequence.length() > 1)
				{
					numSequences++;
					System.out.println("Sequence " + numSequences + ": " + sequence);
					player1Score = player1Score + 5 * sequence.length();
				}
			}

			if (numSequences == 0)
				System.out.println("No sequence!");

			//show the scores
			System.out.println();
			System.out.println("Player 1 Score: " + player1Score);
			System.out.println("Player 2 Score: " + player2Score);
			System.out.println("=======================================");

			//PLAYER 2
			if (player1Score < 100)
			{
				System.out.print("Player 2 - Enter R to roll: ");
				input.next();

				//roll the 6 dice
				diceRoll = "";
				for (int i = 1; i <= 6; i++)
				{
					die = rand.nextInt(6) + 1;
					diceRoll = diceRoll + die;
				}

				//show the roll
				System.out.print("Roll: ");
				for (int i = 0; i < 6; i++)
				{
					System.out.print(diceRoll.charAt(i) + " ");
				}
				System.out.println();

				//6 dice can make 3 sequences at the most
				numSequences = 0;
				for (int attempt = 1; attempt <= 3; attempt++)
				{
					sequence = "";
					found = true;
					for (char wanted = '1'; wanted <= '6' && found; wanted++)
					{
						found = false;
						for (int i = 0; i < diceRoll.length() && !found; i++)
						{
							if (diceRoll.charAt(i) == wanted)
							{
								found = true;
								sequence = sequence + wanted;
								diceRoll = diceRoll.substring(0, i) + diceRoll.substring(i + 1);
							}
						}
					}

					if (sequence.length() > 1)
					{
						numSequences++;
						System.out.println("Sequence " + numSequences + ": " + sequence);
						player2Score = player2Score + 5 * sequence.length();
					}
				}

				if (numSequences == 0)
					System.out.println("No sequence!");

				//show the scores
				System.out.println();
				System.out.println("Player 1 Score: " + player1Score);
				System.out.println("Player 2 Score: " + player2Score);
				System.out.println("=======================================");
			}
		}//end while

		//who won
		if (player1Score >= 100)
			System.out.println("Player 1 Wins!");
		else
			System.out.println("Player 2 Wins!");
		System.out.println("=======================================");
	}//end main
}//end class
