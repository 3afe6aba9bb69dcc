/*
 * Name: Tobiah Wrenfield              Date Assigned: Oct 4
 *
 * Course: CSCI 2003 60357             Date Due: Oct 11
 *
 * Instructor: Dr. Halvorne
 *
 * File name: DiceGame.java
 *
 * Program Description: Run For It, written with objects.
 */

import java.util.Scanner;

public class DiceGame {
  private static final String BAR = "=======================================";

  public static void main(String[] args) {
    Scanner console = new Scanner(System.in);
    Player first = new Player(1);
    Player second = new Player(2);
    Player active = first;
    Player winner = null;

    intro();

    // one pass is one turn
    while (winner == null) {
      System.out.print(active + " – Enter R to roll: ");
      console.next();

      Cup cup = new Cup();
      System.out.println("Roll: " + cup);

      // pull sequences out until there are none left
      int found = 0;
      for (String run = cup.takeRun(); run != null; run = cup.takeRun()) {
        System.out.println("Sequence " + (++found) + ": " + run);
        active.award(5 * run.length());
      }
      if (found == 0) {
        System.out.println("No sequences!");
      }

      first.report();
      second.report();
      System.out.println(BAR);

      // stop or hand over the cup
      if (active.hasWon()) {
        winner = active;
      }
      active = (active == first) ? second : first;
    }

    System.out.println(winner + " Wins!\n" + BAR);
  }

  /** Title and rules. */
  private static void intro() {
    System.out.println("Run For It! – A Dice Game");
    System.out.println();
    System.out.println("Rules");
    System.out.println("=====");
    System.out.println("1. 2 players take turns rolling 6 dice.");
    System.out.println("2. Get points if roll contains one or more sequences.");
    System.out.println("   1. Sequence must start from 1 and not skip any numbers.");
    System.out.println("   2. Get 5 points for each number in the sequence(s).");
    System.out.println("3. Get no points if roll contains no sequences.");
    System.out.println("4. First player to get to 100 points wins.");
    System.out.println(BAR);
  }
}
