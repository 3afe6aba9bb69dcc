// Hollis Nakagawa-Byrne  CS1
import java.util.Random;
import java.util.Scanner;

public class DicePig {
  static int[] faces = {1, 2, 3, 4, 5, 6};
  static Random pick = new Random();
  static Scanner typed = new Scanner(System.in);

  static int next() {
    return faces[pick.nextInt(faces.length)];
  }

  // five rolls would be greedy, four is about right
  static int cpu() {
    int got = 0;
    for (int i = 1; i <= 4; i++) {
      int f = next();
      System.out.println("CPU roll #" + i + ": " + f);
      if (f == 1) return 0;
      got += f;
    }
    return got;
  }

  // user goes until h or a one
  static int user() {
    int got = 0;
    for (int i = 1; ; i++) {
      System.out.println("r/h?");
      if (typed.next().charAt(0) == 'h') return got;
      int f = next();
      System.out.println("Your roll #" + i + ": " + f);
      if (f == 1) return 0;
      got += f;
    }
  }

  public static void main(String[] args) {
    System.out.println("PIG (r means roll, h means hold)");
    do {
      int u = 0, c = 0;
      boolean userNext = pick.nextBoolean();
      while (u < 100 && c < 100) {
        System.out.println("You " + u + " / CPU " + c);
        if (userNext) u += user();
        else c += cpu();
        userNext = !userNext;
      }
      System.out.println("GAME OVER");
      System.out.println("One more? y/n");
    } while (typed.next().charAt(0) == 'y');
  }
}
