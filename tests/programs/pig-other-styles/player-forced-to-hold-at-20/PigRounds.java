// Zinnia Abernathy-Cole
// Pig project

import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class PigRounds {
    static Scanner input = new Scanner(System.in);
    static Random random = new Random();

    static int sum(ArrayList<Integer> list) {
        int s = 0;
        for (int n : list) {
            s += n;
        }
        return s;
    }

    // a round goes until 20, a hold or a 1
    static int playRound(boolean isUser) {
        ArrayList<Integer> rolls = new ArrayList<>();
        while (sum(rolls) < 20) {
            if (isUser) {
                System.out.println("Press R to roll or H to hold.");
                if (input.nextLine().equalsIgnoreCase("H")) {
                    break;
                }
            }
            rolls.add(random.nextInt(6) + 1);
            System.out.println((isUser ? "Your" : "Computer") + " rolls so far: " + rolls);
            if (rolls.contains(1)) {
                return 0;
            }
        }
        return sum(rolls);
    }

    public static void main(String[] args) {
        // every round's points are kept in a list
        boolean playing = true;
        while (playing) {
            ArrayList<Integer> user = new ArrayList<>();
            ArrayList<Integer> computer = new ArrayList<>();
            boolean isUser = random.nextInt(2) == 1;
            while (sum(user) < 100 && sum(computer) < 100) {
                (isUser ? user : computer).add(playRound(isUser));
                System.out.println("You have " + sum(user) + " points. Computer has " + sum(computer) + " points.");
                isUser = !isUser;
            }
            System.out.println(sum(user) >= 100 ? "You are the winner." : "Computer is the winner.");
            System.out.println("Press P to play again or Q to quit.");
            playing = input.nextLine().equalsIgnoreCase("P");
        }
    }
}
