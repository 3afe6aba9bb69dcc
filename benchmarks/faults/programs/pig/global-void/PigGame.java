/*
 * Name: Tobias Wrenfield
 * Program 2 - Pig
 */
import java.util.*;

public class PigGame
{
	static int humanTotal;
	static int cpuTotal;
	static int roundPoints;
	static boolean humansGo;
	static Scanner keyboard = new Scanner(System.in);

	public static void main(String[] args)
	{
		char answer;
		do
		{
			setUp();
			while (!gameOver())
			{
				roundPoints = 0;
				if (humansGo)
					human();
				else
					cpu();
				humansGo = !humansGo;
				System.out.println("SCORE  You: " + humanTotal + "  CPU: " + cpuTotal);
			}
			if (cpuTotal > humanTotal)
				System.out.println("The CPU wins this one.");
			else
				System.out.println("You win!");
			System.out.print("Another game? (y/n) ");
			answer = keyboard.next().toLowerCase().charAt(0);
		} while (answer == 'y');
	}

	//get ready for a new game
	static void setUp()
	{
		humanTotal = 0;
		cpuTotal = 0;
		humansGo = Math.random() < 0.5;
	}

	static boolean gameOver()
	{
		return humanTotal >= 100 || cpuTotal >= 100;
	}

	static int toss()
	{
		return (int) (Math.random() * 6) + 1;
	}

	//first roll is done for you
	static void human()
	{
		System.out.println("\n*** Your go ***");
		char pick = 'r';
		while (pick == 'r')
		{
			int face = toss();
			System.out.println("You rolled " + face);
			if (face == 1)
			{
				System.out.println("Oink! Nothing for you this round.");
				roundPoints = 0;
				return;
			}
			roundPoints = roundPoints + face;
			System.out.println("Points this round: " + roundPoints);
			System.out.print("Type r to roll or h to hold: ");
			pick = keyboard.next().toLowerCase().charAt(0);
		}
		humanTotal = humanTotal + roundPoints;
	}

	static void cpu()
	{
		System.out.println("\n*** CPU's go ***");
		do
		{
			int face = toss();
			System.out.println("CPU rolled " + face);
			if (face == 1)
			{
				System.out.println("Oink! Nothing for the CPU.");
				return;
			}
			roundPoints = roundPoints + face;
		} while (roundPoints < 20);
		System.out.println("CPU holds with " + roundPoints);
		cpuTotal = cpuTotal + roundPoints;
	}
}
