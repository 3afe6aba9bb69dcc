/*
Name: Evander Tuiasosopo
Program: Pig against a robot
*/
import java.util.Random;
import java.util.Scanner;

public class PigVsRobot
{
	public static void main(String[] args)
	{
		Scanner keyboard = new Scanner(System.in);
		Random generator = new Random();
		System.out.println("Ready to play? (yes/no)");
		while (keyboard.nextLine().equalsIgnoreCase("yes"))
		{
			int human = 0, robot = 0;
			int up = generator.nextInt(2) + 1;
			while (human < 100 && robot < 100)
			{
				if (up == 1)
					human += humanRound(keyboard, generator);
				else
					robot += robotRound(generator);
				up = up % 2 + 1;
				System.out.println("HUMAN\tROBOT\n" + human + "\t" + robot);
			}
			System.out.println(human >= 100 ? "Humanity wins!" : "The robot wins!");
			System.out.println("Ready to play again? (yes/no)");
		}
	}

	//Asks until the human holds or gets a one
	public static int humanRound(Scanner keyboard, Random generator)
	{
		int sum = 0;
		System.out.println("Type ROLL or HOLD");
		while (!keyboard.nextLine().equalsIgnoreCase("hold"))
		{
			int roll = generator.nextInt(6) + 1;
			System.out.println("Human rolled " + roll);
			if (roll == 1)
				return 0;
			sum += roll;
			System.out.println("Round sum " + sum + ". Type ROLL or HOLD");
		}
		return sum;
	}

	//Robot goes for twenty
	public static int robotRound(Random generator)
	{
		int sum = 0;
		while (true)
		{
			int roll = generator.nextInt(6) + 1;
			System.out.println("Robot rolled " + roll);
			sum += roll;
			if (sum >= 20)
				return sum;
			if (roll == 1)
				return 0;
		}
	}
}
