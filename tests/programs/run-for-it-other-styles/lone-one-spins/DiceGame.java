// Name: Rosalind Ketterby		Date Assigned: Oct 4 2026
//
// Course: CSCI 2003 60357		Date Due: Oct 11 2026
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Two player game with six dice

import java.util.Random;
import java.util.Scanner;

public class DiceGame
{
	static String myRoll;

	public static void main(String[] args)
	{
		Scanner myScanner = new Scanner(System.in);
		Random myRandom = new Random();
		int oneScore = 0, twoScore = 0, playerNum = 1;

		//rules of the game
		System.out.println("Run For It! – A Dice Game");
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
		System.out.println("=======================================");

		while(oneScore < 100 && twoScore < 100)
		{
			System.out.print("Player " + playerNum + " – Enter R to roll: ");
			myScanner.next();

			myRoll = "";
			int diceLeft = 6;
			while(diceLeft > 0)
			{
				myRoll += Math.abs(myRandom.nextInt() % 6) + 1 + " ";
				diceLeft--;
			}
			System.out.println("Roll: " + myRoll);

			//as long as there is a 1 there could be a sequence
			int seqCount = 0, newPoints = 0;
			while(myRoll.contains("1"))
			{
				if(myRoll.contains("2"))
				{
					String seq = pullSequence();
					seqCount++;
					newPoints += seq.length() * 5;
					System.out.println("Sequence " + seqCount + ": " + seq);
				}
			}
			if(seqCount == 0)
				System.out.println("No sequence!");

			//add the points and switch
			if(playerNum == 1)
				oneScore += newPoints;
			else
				twoScore += newPoints;
			playerNum = 3 - playerNum;

			System.out.println("Player 1 Score: " + oneScore);
			System.out.println("Player 2 Score: " + twoScore);
			System.out.println("=======================================");
		}

		System.out.println("Player " + (oneScore >= 100 ? 1 : 2) + " Wins!");
		System.out.println("=======================================");
	}

	//removes one sequence from the roll
	static String pullSequence()
	{
		String seq = "";
		for(int i = 1; myRoll.contains(i + " "); i++)
		{
			myRoll = myRoll.replaceFirst(i + " ", "");
			seq += i;
		}
		return seq;
	}
}
