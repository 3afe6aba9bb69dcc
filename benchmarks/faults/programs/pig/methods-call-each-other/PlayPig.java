// Name: Corwin Adeyemi
// Assignment: Pig
import java.util.Scanner;
import java.util.Random;

public class PlayPig {
  static int playerPts;
  static int compPts;
  static int temp;
  static Scanner sc = new Scanner(System.in);

  public static void main(String[] args) {
    System.out.println("~~~ PIG ~~~");
    start();
  }

  // sets up a new game
  public static void start() {
    playerPts = 0;
    compPts = 0;
    temp = 0;
    Random flip = new Random();
    int num = flip.nextInt(10);
    if (num < 5) {
      System.out.println("You are going first");
      player();
    } else {
      System.out.println("Computer is going first");
      comp();
    }
  }

  // one choice by the player
  public static void player() {
    System.out.println("Your score: " + playerPts + " | Computer score: " + compPts + " | This turn: " + temp);
    System.out.println("Enter r to roll or s to stop and hold");
    String s = sc.nextLine();
    if (s.equals("r")) {
      Random dice = new Random();
      int x = dice.nextInt(6) + 1;
      System.out.println("You got a " + x);
      if (x == 1) {
        System.out.println("Oh no! Your turn is done.");
        temp = 0;
        comp();
      } else {
        temp = temp + x;
        player();
      }
    } else if (s.equals("s")) {
      playerPts = playerPts + temp;
      temp = 0;
      System.out.println("Your score is now " + playerPts);
      if (playerPts >= 100) {
        System.out.println("You won the game!!");
        ending();
      } else {
        comp();
      }
    } else {
      System.out.println("Invalid");
      player();
    }
  }

  // one roll by the computer
  public static void comp() {
    Random dice = new Random();
    int x = dice.nextInt(6) + 1;
    System.out.println("Computer got a " + x);
    if (x == 1) {
      System.out.println("The computer's turn is done.");
      temp = 0;
      player();
    } else {
      temp = temp + x;
      if (temp < 20) {
        comp();
      } else {
        compPts = compPts + temp;
        temp = 0;
        System.out.println("Computer holds. Computer score is now " + compPts);
        if (compPts >= 100) {
          System.out.println("Computer won the game!!");
          ending();
        } else {
          player();
        }
      }
    }
  }

  // asks about another game
  public static void ending() {
    System.out.println("Play again? y or n");
    String s = sc.nextLine();
    if (s.equals("y")) {
      start();
    } else {
      System.out.println("Goodbye");
    }
  }
}
