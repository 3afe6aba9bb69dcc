// Name: Philippa Dunmarrow		Date Assigned: 10/4/26
//
// Course: CSCI 2003 60357		Date Due: 10/11/26
//
// Instructor: Dr. Halvorne
//
// File name: RunForIt.java
//
// Program Description: Dice game using an ArrayList

import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class RunForIt {

	public static void main(String[] args) {

		Scanner reader = new Scanner(System.in);
		Random random = new Random();
		ArrayList<Integer> dice = new ArrayList<Integer>();
		int[] score = new int[2];
		int who = 1;

		//print the rules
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
		System.out.println("=======================================");

		do {
			who = (who + 1) % 2;
			System.out.print("Player " + (who + 1) + " - Enter R to roll: ");
			reader.next();

			//new dice
			dice.clear();
			System.out.print("Roll:");
			while (dice.size() < 6) {
				int die = random.nextInt(6) + 1;
				dice.add(die);
				System.out.printf(" %d", die);
			}
			System.out.println();

			//remove gives true when the number was in the list
			int sequences = 0;
			while (dice.contains(1) && dice.contains(2)) {
				sequences++;
				System.out.print("Sequence " + sequences + ": ");
				for (int next = 1; dice.remove(Integer.valueOf(next)); next++) {
					System.out.print(next);
					score[who] += 5;
				}
				System.out.println();
			}
			if (sequences < 1) {
				System.out.println("No sequence!");
			}

			System.out.println("Player " + (who + 1) + " Score: " + score[who]);
			System.out.println("=======================================");
		} while (score[who] < 100);

		//done
		System.out.println("Player " + (who + 1) + " Wins!");
		System.out.println("=======================================");
	}

}
