// Name: Bettina Okonfield             Date Assigned: 10/04/26
//
// Course: CSCI 2003 60357             Date Due: 10/11/26
//
// Instructor: Dr. Halvorne
//
// File name: DiceGame.java
//
// Program Description: Dice game for two players. (It keeps asking
// for R on my laptop, I am not sure why.)

import java.util.Random;
import java.util.Scanner;

public class DiceGame
{
    public static void main(String[] args)
    {
        // Declare variables
        Scanner keyboard = new Scanner(System.in);
        Random generator = new Random();
        int total1 = 0;
        int total2 = 0;
        int player = 1;
        String choice;

        // Display rules
        System.out.println("Run For It! – A Dice Game");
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

        while (total1 < 100 && total2 < 100)
        {
            System.out.print("Player " + player + " – Enter R to roll: ");
            choice = keyboard.nextLine();

            if (choice == "R" || choice == "r")
            {
                // Roll dice
                String diceRoll = "";
                for (int count = 0; count < 6; count++)
                {
                    diceRoll += (generator.nextInt(6) + 1) + " ";
                }
                System.out.println("Roll: " + diceRoll);

                // Check for sequences
                int found = 0;
                int points = 0;
                while (diceRoll.contains("1") && diceRoll.contains("2"))
                {
                    String sequence = "";
                    for (int num = 1; diceRoll.contains(num + ""); num++)
                    {
                        diceRoll = diceRoll.replaceFirst(num + "", "");
                        sequence += num;
                        points += 5;
                    }
                    found++;
                    System.out.println("Sequence " + found + ": " + sequence);
                }
                if (found == 0)
                {
                    System.out.println("No sequence!");
                }

                // Add points and change player
                total1 += player == 1 ? points : 0;
                total2 += player == 2 ? points : 0;
                player = player == 1 ? 2 : 1;
                System.out.println("Player 1 Score: " + total1);
                System.out.println("Player 2 Score: " + total2);
                System.out.println("=======================================");
            }
        }

        // Display winner
        System.out.println("Player " + (total1 >= 100 ? "1" : "2") + " Wins!");
        System.out.println("=======================================");
    }
}
