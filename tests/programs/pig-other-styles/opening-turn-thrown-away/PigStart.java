// Andre Baptiste
import java.util.Scanner;

public class PigStart {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        String go = "y";
        while (go.equalsIgnoreCase("y")) {
            int pScore = 0;
            int cScore = 0;
            // computer might go first
            if (Math.random() >= 0.5) {
                System.out.println("Computer goes first");
                compTurn(cScore);
            } else {
                System.out.println("You go first");
            }
            while (pScore < 100 && cScore < 100) {
                System.out.println("You: " + pScore + " Computer: " + cScore);
                pScore = playerTurn(pScore);
                if (pScore < 100) {
                    cScore = compTurn(cScore);
                }
            }
            System.out.println("Final: You: " + pScore + " Computer: " + cScore);
            System.out.println(pScore >= 100 ? "You win" : "You lose");
            System.out.print("Play again y/n? ");
            go = sc.nextLine();
        }
    }

    // gives back the new score
    static int playerTurn(int score) {
        int t = 0;
        while (true) {
            System.out.print("Roll or hold r/h? ");
            if (sc.nextLine().equalsIgnoreCase("h")) {
                System.out.println("You keep " + t);
                return score + t;
            }
            int d = (int) (Math.random() * 6) + 1;
            System.out.println("You rolled " + d);
            if (d == 1) {
                return score;
            }
            t += d;
        }
    }

    static int compTurn(int score) {
        int t = 0;
        while (t < 20) {
            int d = (int) (Math.random() * 6) + 1;
            System.out.println("Computer rolled " + d);
            if (d == 1) {
                return score;
            }
            t += d;
        }
        System.out.println("Computer keeps " + t);
        return score + t;
    }
}
