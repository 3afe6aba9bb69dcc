/*
 * Name: Dashiell Okonkwo-Reyes
 * Project 2 - the game of Pig
 */
import java.util.*;

public class PigGame
{
	static int myTotal;
	static int cpuTotal;
	static int roundPoints;
	static boolean myTurn;
	static Scanner scan = new Scanner(System.in);

	public static void main(String[] args)
	{
		char answer;
		System.out.println("*** WELCOME TO PIG ***");
		do
		{
			setUp();
			while (myTotal < 100 && cpuTotal < 100)
			{
				roundPoints = 0;
				if (myTurn)
					human();
				else
					cpu();
				System.out.println("SCORE  You: " + myTotal + "  CPU: " + cpuTotal);
				myTurn = !myTurn;
			}
			announce();
			System.out.print("Another game? (y/n) ");
			answer = scan.next().toLowerCase().charAt(0);
		} while (answer == 'y');
	}

	//reset everything and flip a coin
	static void setUp()
	{
		myTotal = 0;
		cpuTotal = 0;
		myTurn = Math.random() < 0.5;
	}

	static void human()
	{
		char move;
		System.out.println("\n-- Your turn --");
		do
		{
			System.out.print("r to roll, h to hold: ");
			move = scan.next().toLowerCase().charAt(0);
			if (move == 'r')
			{
				int die = (int) (Math.random() * 6) + 1;
				System.out.println("You got a " + die);
				if (die == 1)
				{
					System.out.println("Pigged out!");
					roundPoints = 0;
					move = 'h';
				}
				else
				{
					roundPoints = roundPoints + die;
					System.out.println("Points this round: " + roundPoints);
				}
			}
		} while (move != 'h');
		myTotal = myTotal + roundPoints;
	}

	//cpu stops once it has 20
	static void cpu()
	{
		int die;
		System.out.println("\n-- CPU's turn --");
		do
		{
			die = (int) (Math.random() * 6) + 1;
			System.out.println("CPU got a " + die);
			roundPoints = roundPoints + die;
		} while (die != 1 && roundPoints < 20);
		if (die == 1)
		{
			System.out.println("CPU pigged out!");
		}
		else
		{
			System.out.println("CPU holds with " + roundPoints);
			cpuTotal = cpuTotal + roundPoints;
		}
	}

	static void announce()
	{
		if (myTotal > cpuTotal)
			System.out.println("YOU WIN!");
		else
			System.out.println("CPU WINS!");
	}
}
