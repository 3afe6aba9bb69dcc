/*
 * Name: Dario Wexley
 * This is the game of pig. First to 100 wins.
 */
import java.util.Scanner;

public class PigDice
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        int again = 1;
        while (again == 1)
        {
            int total1 = 0;
            int total2 = 0;
            int first = (int) (Math.random() * 2);
            if (first == 0)
            {
                // player is first
                System.out.println("You get to start.");
                while (total1 < 100 && total2 < 100)
                {
                    total1 = total1 + player(scan);
                    System.out.println("You have " + total1 + " and the computer has " + total2);
                    if (total1 < 100)
                    {
                        total2 = total2 + computer();
                        System.out.println("You have " + total1 + " and the computer has " + total2);
                    }
                }
            }
            else
            {
                // computer is first
                System.out.println("The computer gets to start.");
                while (total1 < 100 && total2 < 100)
                {
                    total2 = total2 + computer();
                    System.out.println("You have " + total1 + " and the computer has " + total2);
                    if (total2 < 100)
                    {
                        total1 = total1 + player(scan);
                        System.out.println("You have " + total1 + " and the computer has " + total2);
                    }
                }
            }
            if (total1 > total2)
            {
                System.out.println("YOU WIN!");
            }
            else
            {
                System.out.println("THE COMPUTER WINS!");
            }
            System.out.println("Do you want to play again? 1 for yes, 2 for no");
            again = scan.nextInt();
        }
        System.out.println("Bye");
    }

    // gives back the points the player got
    public static int player(Scanner scan)
    {
        int points = 0;
        System.out.println("--- Your turn ---");
        System.out.println("Type 1 to roll or 2 to hold");
        int pick = scan.nextInt();
        while (pick == 1)
        {
            int dice = (int) (Math.random() * 6) + 1;
            System.out.println("You rolled " + dice);
            if (dice == 1)
            {
                System.out.println("Too bad, no points this turn.");
                return 0;
            }
            points = points + dice;
            System.out.println("Points this turn: " + points);
            System.out.println("Type 1 to roll or 2 to hold");
            pick = scan.nextInt();
        }
        System.out.println("You hold.");
        return points;
    }

    // gives back the points the computer got
    public static int computer()
    {
        int points = 0;
        System.out.println("--- Computer's turn ---");
        while (points < 20)
        {
            int dice = (int) (Math.random() * 6) + 1;
            System.out.println("The computer rolled " + dice);
            if (dice == 1)
            {
                System.out.println("The computer gets no points this turn.");
                return 0;
            }
            points = points + dice;
        }
        System.out.println("The computer holds with " + points);
        return points;
    }
}
