// Philippa Grzelak - Pig
import java.util.Scanner;

public class PigRunner {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String ans;
        do {
            PigBoard board = new PigBoard();
            // true is the person
            boolean person = Math.random() < 0.5;
            while (!board.finished()) {
                if (person) {
                    board.personTurn(in);
                } else {
                    board.computerTurn();
                }
                System.out.println(board);
                person = !person;
            }
            System.out.println(board.result());
            System.out.print("Again? (Y/N) ");
            ans = in.next();
        } while (ans.equalsIgnoreCase("Y"));
    }
}
