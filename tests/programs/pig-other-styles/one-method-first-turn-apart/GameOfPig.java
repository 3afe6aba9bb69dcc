/*
   Grace O'Sullivan, section 2
   Two player Pig. Player 2 is the computer.
*/
import java.util.Random;
import java.util.Scanner;

public class GameOfPig {
   private final Scanner console = new Scanner(System.in);
   private final Random random = new Random(System.currentTimeMillis());
   private int[] score;

   public static void main(String[] args) {
      GameOfPig game = new GameOfPig();
      System.out.println("You are Player 1. The computer is Player 2.");
      do {
         game.run();
      } while (game.ask("Start over? (Y/N) ", "Y", "N"));
   }

   void run() {
      score = new int[2];
      int p = random.nextInt(2);
      takeTurn(p);
      while (score[p] < 100) {
         p = 1 - p;
         takeTurn(p);
      }
      System.out.println("Player " + (p + 1) + " wins with " + score[p] + " points.");
   }

   // same method works for both players
   void takeTurn(int p) {
      System.out.println("\nPlayer " + (p + 1) + " is up with " + score[p] + " points");
      int gained = 0;
      boolean go = true;
      while (go) {
         int roll = random.nextInt(6) + 1;
         gained = (roll == 1) ? 0 : gained + roll;
         System.out.println("  Roll: " + roll + "   Turn total: " + gained);
         if (roll == 1 || score[p] + gained >= 100) {
            go = false; // no rolls over 100
         } else if (p == 0) {
            go = ask("  (R)oll or (S)top? ", "R", "S");
         } else {
            go = gained < 20;
         }
      }
      score[p] += gained;
      System.out.println("  New score: " + score[p]);
   }

   boolean ask(String question, String yes, String no) {
      String reply;
      do {
         System.out.print(question);
         reply = console.next().toUpperCase();
      } while (!reply.equals(yes) && !reply.equals(no));
      return reply.equals(yes);
   }
}
