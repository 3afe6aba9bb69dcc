import java.util.Scanner;

public class RockPaperScissors {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int wins = 0;
        while (true) {
            double chance = Math.random();
            String theirs = chance < 1 / 3.0 ? "Scissors" : chance < 2 / 3.0 ? "Rock" : "Paper";
            System.out.println("[R]ock, [P]aper, [S]cissors or [Q]uit?");
            String key = in.nextLine();
            if (key.equals("Q")) {
                return;
            }
            if (key.length() != 1 || !"RPS".contains(key)) {
                System.out.println("Invalid move");
                continue;
            }
            System.out.println("Computer: " + theirs);
            String pair = key + theirs.charAt(0);
            if (theirs.startsWith(key)) {
                System.out.println("Draw");
            } else if (pair.equals("RS") || pair.equals("PR") || pair.equals("SP")) {
                wins++;
                System.out.println("Player wins");
            } else {
                System.out.println("Computer wins");
            }
            System.out.println("Wins: " + wins);
        }
    }
}
