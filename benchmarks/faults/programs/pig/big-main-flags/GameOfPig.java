//Kwabena Lindqvist
//CPSC 220 pig assignment
import java.util.Scanner;
import java.util.Random;

public class GameOfPig {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int pScore = 0;
        int cScore = 0;
        int temp = 0;
        int dice = 0;
        boolean keepPlaying = true;
        boolean finished = false;

        System.out.print("What is your name? ");
        String name = sc.nextLine();

        while (keepPlaying == true) {
            boolean playerUp = r.nextBoolean();
            while (finished == false) {
                if (playerUp) {
                    //players part
                    System.out.println(name + ", you have " + temp + " this turn. (r)oll or (s)top?");
                    String move = sc.nextLine();
                    if (move.equalsIgnoreCase("r")) {
                        dice = rollDice(r);
                        System.out.println(name + " rolled a " + dice);
                        if (dice == 1) {
                            temp = 0;
                            playerUp = false;
                            showScores(name, pScore, cScore);
                        }
                        else {
                            temp = temp + dice;
                        }
                    }
                    else {
                        pScore = pScore + temp;
                        temp = 0;
                        playerUp = false;
                        showScores(name, pScore, cScore);
                    }
                }
                else {
                    //computers part
                    dice = rollDice(r);
                    System.out.println("Computer rolled a " + dice);
                    if (dice == 1) {
                        temp = 0;
                        playerUp = true;
                        showScores(name, pScore, cScore);
                    }
                    else {
                        temp = temp + dice;
                        if (temp >= 20 || cScore + temp >= 100) {
                            System.out.println("Computer stops.");
                            cScore = cScore + temp;
                            temp = 0;
                            playerUp = true;
                            showScores(name, pScore, cScore);
                        }
                    }
                }
                if (pScore >= 100 || cScore >= 100) {
                    finished = true;
                }
            }

            if (pScore >= 100) {
                System.out.println(name + " wins!!");
            }
            if (cScore >= 100) {
                System.out.println("Computer wins!!");
            }

            System.out.println("Want to play again? y/n");
            String reply = sc.nextLine();
            if (reply.equalsIgnoreCase("y")) {
                pScore = 0;
                cScore = 0;
                finished = false;
            }
            else {
                keepPlaying = false;
            }
        }
    }

    public static int rollDice(Random r) {
        int num = r.nextInt(6);
        num++;
        return num;
    }

    public static void showScores(String name, int p, int c) {
        System.out.println(name + " has " + p + " points and the computer has " + c + " points.");
        System.out.println();
    }
}
