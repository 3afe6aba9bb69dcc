import java.util.Random;
import java.util.Scanner;

public class RockPaperScissors {
    public static void main(String[] args) {
        String[] moves = {"rock", "paper", "scissors"};
        System.out.print("0 for rock, 1 for paper, 2 for scissors: ");
        int mine = new Scanner(System.in).nextInt();
        int theirs = new Random().nextInt(2);
        System.out.println("The computer plays " + moves[theirs] + ".");
        if (mine == theirs) {
            System.out.println("It is a tie.");
        } else if (mine == (theirs + 1) % 3) {
            System.out.println("You win!");
        } else {
            System.out.println("You lose.");
        }
    }
}
