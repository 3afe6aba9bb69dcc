/*
 * The dice game Pig.
 * Written by Daniel Okafor
 */
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Random;
public class GameOfPig
{
    static BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    static Random random = Die.random;
    static final String[] REMARKS = {"Oink!", "Not bad.", "Risky business.", "The crowd gasps.", "Careful now.", "What a throw!"};
    static Die die = new Die();
    static Player human;
    static Player computer;
    public static void main(String[] args) throws Exception
    {
        System.out.println("Let's play the dice game Pig.");
        printRules();
        System.out.println("On your turn, enter r to roll the die or h to hold.");
        human = new Player("Player 1", true);
        computer = new Player("Player 2", false);
        boolean playing = true;
        while (playing)
        {
            playGame();

            // Offer another game
            System.out.println("Rematch? [y/n] ");
            String reply = input.readLine();
            playing = reply.equalsIgnoreCase("y");
        }
        System.out.println("Goodbye.");
    }

    // Plays one whole game
    static void playGame() throws Exception
    {
        human.score = 0;
        computer.score = 0;

        // Decide who goes first
        boolean usersGo = (int) (Math.random() * 2) + 1 == 1;
        if (usersGo)
        {
            System.out.println("Player 1 won the toss and starts.");
        }
        else
        {
            System.out.println("Player 2 won the toss and starts.");
        }

        // Take turns until the game is decided
        while (human.score < 100 && computer.score < 100)
        {
            takeTurn(usersGo ? human : computer, usersGo ? computer : human);
            usersGo = !usersGo;
        }
        System.out.println("Final score: Player 1 " + human.score + ", Player 2 " + computer.score);
        if (human.score >= 100)
        {
            System.out.println("Player 1 wins!");
        }
        else
        {
            System.out.println("Player 2 wins!");
        }
    }

    // Plays one turn for either side
    static void takeTurn(Player current, Player other) throws Exception
    {
        System.out.println(current.name + " takes the die.");
        int roundPoints = 0;
        int dieValue = 0;
        boolean turnOver = false;

        // Keep going until the turn is over
        while (!turnOver)
        {
            if (!(current.isHuman))
            {
                System.out.println("Press Enter to continue...");
                input.readLine();
            }
            dieValue = die.roll();
            if (dieValue == 1)
            {
                System.out.println(current.name + " loses the turn.");
                roundPoints = 0;
                turnOver = true;
            }
            else
            {
                roundPoints += dieValue;
                System.out.println("Turn total: " + roundPoints);
                System.out.println(REMARKS[random.nextInt(REMARKS.length)]);
            }
            if (!turnOver)
            {
                boolean rollAgain;
                if (current.isHuman)
                {
                    System.out.println("[ Player 1 " + human.score + " - " + computer.score + " Player 2 ]");
                    System.out.println("Your move: ");
                    String choice = input.readLine();
                    while (!choice.equals("r") && !choice.equals("h"))
                    {
                        System.out.println("Sorry, I did not understand that.");
                        System.out.println("Your move: ");
                        choice = input.readLine();
                    }
                    rollAgain = choice.equals("r");
                }
                else
                {
                    rollAgain = roundPoints < 17;
                }
                if (!rollAgain)
                {
                    System.out.println(current.name + " scored " + roundPoints);
                    turnOver = true;
                }
            }
        }
        current.score += roundPoints;
        System.out.println();
    }

    static void printRules()
    {
        System.out.println("Two players, one die, 100 points. Good luck!");
    }
}
