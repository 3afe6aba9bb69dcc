import java.util.*;

public class PigGame {
    int playerScore;
    int aiScore;
    Random rand = new Random();
    Scanner sc = new Scanner(System.in);

    void playerTurn() {
        int temp = 0;
        boolean done = false;
        while (!done) {
            int x = rand.nextInt(6) + 1;
            System.out.println("Dice shows: " + x);
            if (x == 1) {
                System.out.println("Turn over, you lose " + temp);
                done = true;
            } else {
                temp += x;
                System.out.println("Hold? (yes/no)");
                if (sc.next().equalsIgnoreCase("yes")) {
                    playerScore += temp;
                    done = true;
                }
            }
        }
        System.out.println("Player score: " + playerScore);
    }

    void aiTurn() {
        int temp = 0;
        do {
            int x = rand.nextInt(6) + 1;
            System.out.println("AI dice shows: " + x);
            if (x == 1) {
                temp = 0;
                break;
            }
            temp += x;
        } while (rand.nextBoolean());
        aiScore += temp;
        System.out.println("AI score: " + aiScore);
    }

    public static void main(String[] args) {
        while (true) {
            PigGame g = new PigGame();
            boolean p = g.rand.nextBoolean();
            while (g.playerScore < 100 && g.aiScore < 100) {
                if (p) g.playerTurn();
                else g.aiTurn();
                p = !p;
            }
            if (g.aiScore >= 100) System.out.println("AI WINS");
            else System.out.println("PLAYER WINS");
            System.out.println("Restart? (yes/no)");
            if (!g.sc.next().equalsIgnoreCase("yes")) System.exit(0);
        }
    }
}
