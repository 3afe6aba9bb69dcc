import java.util.Scanner;

/*
 * Name: Alex Example
 * Pig dice game, you vs. the computer
 */
public class PigGame
{
	static Scanner keyboard = new Scanner(System.in);

	public static void main(String[] args)
	{
		System.out.println("Welcome to Pig! First one to 100 wins.");
		char again = 'y';

		while (again == 'y')
		{
			int humanTotal = 0;
			int cpuTotal = 0;

			//coin flip, the computer gets the opening turn half the time
			if (Math.random() < 0.5)
			{
				System.out.println("You get to go first.");
			}
			else
			{
				System.out.println("The computer goes first.");
				cpuTotal = cpuTurn(cpuTotal);
			}

			while (humanTotal < 100 && cpuTotal < 100)
			{
				humanTotal = humanTurn(humanTotal);
				cpuTotal = cpuTurn(cpuTotal);
			}

			if (humanTotal >= 100)
				System.out.println("\nYOU WIN!");
			else
				System.out.println("\nYou lose. Better luck next time.");

			System.out.print("Do you want to play another game? (y/n) ");
			again = keyboard.next().toLowerCase().charAt(0);
		}
		System.out.println("Thanks for playing");
	}

	//gives back a die roll
	public static int roll()
	{
		return (int) (Math.random() * 6) + 1;
	}

	//the person's turn, returns their new total
	public static int humanTurn(int total)
	{
		System.out.println("\n--- Your turn ---");
		int die = roll();
		int points = die;
		char answer = 'y';
		System.out.println("You rolled: " + die);

		while (die != 1 && answer == 'y')
		{
			System.out.print("That makes " + points + " this turn. Roll again? (y/n) ");
			answer = keyboard.next().toLowerCase().charAt(0);
			if (answer == 'y')
			{
				die = roll();
				System.out.println("You rolled: " + die);
				points = points + die;
			}
		}

		if (die == 1)
		{
			System.out.println("Pig! No points this turn.");
		}
		else
		{
			total = total + points;
		}
		System.out.println("Your total: " + total);
		return total;
	}

	//the computer's turn, returns its new total
	public static int cpuTurn(int total)
	{
		System.out.println("\n--- Computer's turn ---");
		int die;
		int points = 0;

		do
		{
			die = roll();
			System.out.println("The computer rolled: " + die);
			points = points + die;
		} while (die != 1 || points < 20);

		if (die == 1)
		{
			System.out.println("Pig! The computer gets nothing.");
		}
		else
		{
			System.out.println("The computer holds with " + points + ".");
			total = total + points;
		}
		System.out.println("Computer's total: " + total);
		return total;
	}
}
