// Pig by Anouk Delacroix-Webb
// I tried to do it with no loops at all

import java.util.*;

class PlayPig
{
  static Random gen = new Random();

  public static void main(String[] args)
  {
    System.out.println("Let's play Pig. Get to 100 before I do and you win. Roll a 1 and you lose your turn.");
    start();
  }

  static void start()
  {
    if (gen.nextBoolean())
      yours(0, 0, 0);
    else
      mine(0, 0, 0);
    System.out.println("Shall we play again? (y/n)");
    if (yes())
      start();
  }

  static boolean yes()
  {
    Scanner s = new Scanner(System.in);
    return s.nextLine().startsWith("y");
  }

  // one roll for the user, then calls whatever comes next
  static void yours(int you, int me, int run)
  {
    int d = 1 + gen.nextInt(6);
    System.out.println("You got " + d + ".");
    if (d == 1)
    {
      System.out.println("Ha! You stay on " + you + ".");
      mine(you, me, 0);
      return;
    }
    run += d;
    System.out.println("That makes " + run + ". Go again? (y/n)");
    if (yes())
      yours(you, me, run);
    else if (you + run >= 100)
      System.out.println("You have " + (you + run) + ". I lose.");
    else
    {
      System.out.println("You have " + (you + run) + " and I have " + me + ".");
      mine(you + run, me, 0);
    }
  }

  // same for the computer, it stops early if it has enough to win
  static void mine(int you, int me, int run)
  {
    int d = 1 + gen.nextInt(6);
    System.out.println("I got " + d + ".");
    if (d == 1)
    {
      System.out.println("Drat. I stay on " + me + ".");
      yours(you, me, 0);
    }
    else if (me + run + d >= 100)
      System.out.println("I have " + (me + run + d) + ". I win.");
    else if (run + d >= 20)
    {
      System.out.println("I'll stop. I have " + (me + run + d) + " and you have " + you + ".");
      yours(you, me + run + d, 0);
    }
    else
      mine(you, me, run + d);
  }
}
