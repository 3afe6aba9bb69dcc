/*
 * Name: Tobiah Wrenfield              Date Assigned: Oct 4
 *
 * Course: CSCI 2003 60357             Date Due: Oct 11
 *
 * Instructor: Dr. Halvorne
 *
 * File name: Player.java
 *
 * Program Description: Keeps track of one player.
 */

public class Player {
  private final int number;
  private int score;

  public Player(int number) {
    this.number = number;
  }

  /** Adds to the total. */
  public void award(int points) {
    score += points;
  }

  public boolean hasWon() {
    return score >= 100;
  }

  /** Prints the score line. */
  public void report() {
    System.out.println(this + " Score: " + score);
  }

  @Override
  public String toString() {
    return "Player " + number;
  }
}
