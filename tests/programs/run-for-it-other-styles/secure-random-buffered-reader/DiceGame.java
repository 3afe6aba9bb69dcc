//******************************************************************
// Name: Odalys Brinkmoor		Date Assigned: October 4th
//
// Course: CSCI 2003 60357		Date Due: October 11th
//
// Instructor: Ms. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Lets 2 players roll for sequences until
// one of them has 100 points.
//******************************************************************

import java.io.*;
import java.security.SecureRandom;

public class DiceGame
{
	public static void main(String args[]) throws IOException
	{
		BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
		SecureRandom randomNumbers = new SecureRandom();
		int scoreOne = 0;
		int scoreTwo = 0;
		boolean firstPlayersTurn = true;

		/* Show the rules */
		System.out.print("Run For It! \u2013 A Dice Game\n");
		System.out.print("\n");
		System.out.print("Rules\n");
		System.out.print("=====\n");
		System.out.print("1. 2 players take turns rolling 6 dice.\n");
		System.out.print("2. Get points if roll contains one or\n");
		System.out.print("\tmore sequences.\n");
		System.out.print("\t1. Sequence must start from 1 and\n");
		System.out.print("\t\tnot skip any numbers.\n");
		System.out.print("\t2. Get 5 points for each number\n");
		System.out.print("\t\tin the sequence(s).\n");
		System.out.print("3. Get no points if roll contains\n");
		System.out.print("\tno sequences.\n");
		System.out.print("4. First player to get to 100 points\n");
		System.out.print("\twins.\n");

		while (!(scoreOne >= 100 || scoreTwo >= 100))
		{
			System.out.println("\n==========================================\n");
			System.out.print("Player " + (firstPlayersTurn ? 1 : 2) + " \u2013 Enter R to roll: ");
			reader.readLine();

			/* Roll the six dice */
			StringBuffer buffer = new StringBuffer();
			for (int counter = 1; counter <= 6; counter++)
				buffer.append(1 + randomNumbers.nextInt(6)).append(' ');
			String rollText = buffer.toString();
			System.out.println("\nRoll: " + rollText);

			/* There is only room for three sequences in six dice */
			for (int attempt = 1; attempt <= 3; attempt++)
			{
				String sequence = "";

				for (int wanted = 1; wanted <= 6; wanted++)
				{
					int spot = rollText.indexOf(wanted + " ");
					if (spot < 0)
						break;
					rollText = rollText.substring(0, spot) + rollText.substring(spot + 2);
					sequence = sequence + wanted;
				}

				if (sequence.length() < 2)
					break;

				System.out.println("Sequence " + attempt + ": " + sequence);
				if (firstPlayersTurn)
					scoreOne += sequence.length() * 5;
				else
					scoreTwo += sequence.length() * 5;
			} // end for

			System.out.println("\nPlayer 1 Score: " + scoreOne);
			System.out.println("Player 2 Score: " + scoreTwo);
			firstPlayersTurn = !firstPlayersTurn;
		} // end while

		/* Show the winner */
		System.out.println("\n==========================================");
		System.out.println("Player " + (scoreOne > scoreTwo ? 1 : 2) + " Wins!");
		System.out.println("==========================================");
	} // end main
} // end class
