import java.util.Random;
import java.util.Scanner;

// Lucian Fairweather, intro programming
public class Pig {
   static Random r = new Random();
   static Scanner console = new Scanner(System.in);

   public static void main(String[] args) {
      int games = 0;
      String more = "Y";
      while (more.equals("Y")) {
         games++;
         System.out.println("GAME " + games);
         oneGame();
         System.out.print("Do you want to play again (Y or N)? ");
         more = console.next().toUpperCase();
      }
   }

   // Both dice get shaken at the top of the loop, only the one whose turn it is counts
   public static void oneGame() {
      int h = 0;
      int c = 0;
      int pot = 0;
      boolean human = r.nextDouble() >= .5;
      while (h < 100 && c < 100) {
         int hDie = die();
         int cDie = die();
         boolean over = false;
         if (human) {
            System.out.print("Human " + h + " Computer " + c + " Pot " + pot + ". Roll (Y or N)? ");
            if (console.next().toUpperCase().equals("Y")) {
               System.out.println("Human rolls " + hDie);
               pot += hDie;
               over = hDie == 1;
            } else {
               h += pot;
               over = true;
            }
         } else if (pot < 20) {
            System.out.println("Computer rolls " + cDie);
            pot += cDie;
            over = cDie == 1;
         } else {
            System.out.println("Computer takes the pot of " + pot);
            c += pot;
            over = true;
         }
         // swap over
         if (over) {
            pot = 0;
            human = !human;
         }
      }
      System.out.println((h >= 100 ? "Human" : "Computer") + " wins " + Math.max(h, c) + " to " + Math.min(h, c));
   }

   public static int die() {
      return Math.abs(r.nextInt() % 6) + 1;
   }
}
