import java.util.Random;
import java.util.Scanner;

public class Blackjack {
    static Random random = new Random();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int player = deal("You get") + deal("You get");
        int dealer = deal("The dealer shows") + draw();
        System.out.println("Your total is " + player);
        while (true) {
            System.out.print("hit or stay? ");
            if (in.next().equals("stay")) {
                break;
            }
            player += deal("You get");
            System.out.println("Your total is " + player);
            if (player > 21) {
                System.out.println("Bust! You lose.");
                return;
            }
        }
        System.out.println("The dealer has " + dealer);
        while (dealer < 17) {
            dealer += deal("The dealer gets");
            System.out.println("The dealer has " + dealer);
        }
        if (dealer > 21 || player > dealer) {
            System.out.println("You win!");
        } else {
            System.out.println(player == dealer ? "It is a tie." : "The dealer wins.");
        }
    }

    static int deal(String words) {
        int rank = draw();
        System.out.println(words + " " + "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")[rank - 1]);
        return rank;
    }

    static int draw() {
        return random.nextInt(13) + 1;
    }
}
