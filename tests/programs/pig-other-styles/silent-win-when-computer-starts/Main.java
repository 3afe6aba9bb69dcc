// Rasheed Lindqvist
import java.util.Scanner;

class Main {
  static Scanner sc = new Scanner(System.in);
  static int p, c;

  public static void main(String[] args) {
    do {
      p = 0;
      c = 0;
      if (Math.random() * 10 < 5) {
        System.out.println("Heads, you start");
        playerFirst();
      } else {
        System.out.println("Tails, Hamlet the computer starts");
        hamletFirst();
      }
      System.out.println("Want to play again? y or n");
    } while (sc.nextLine().equals("y"));
  }

  // order is player then Hamlet
  static void playerFirst() {
    while (p < 100 && c < 100) {
      player();
      if (p < 100) hamlet();
    }
    if (p >= 100) System.out.println("You win!!");
    else System.out.println("Hamlet wins!!");
  }

  // order is Hamlet then player
  static void hamletFirst() {
    while (p < 100 && c < 100) {
      hamlet();
      if (c < 100) player();
    }
  }

  static void player() {
    int add = 0;
    do {
      int d = (int) (Math.random() * 6) + 1;
      System.out.println("You: " + d);
      if (d == 1) return;
      add += d;
      System.out.println("Just hit enter to roll, or type h to hold " + add);
    } while (!sc.nextLine().equals("h"));
    p += add;
    System.out.println("Your score is now " + p);
  }

  static void hamlet() {
    int add = 0;
    do {
      int d = (int) (Math.random() * 6) + 1;
      System.out.println("Hamlet: " + d);
      if (d == 1) return;
      add += d;
    } while (add < 20);
    c += add;
    System.out.println("Hamlet's score is now " + c);
  }
}
