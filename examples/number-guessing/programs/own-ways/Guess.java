import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("What is your name? ");
        String name = in.next();
        do {
            int secret = (int) (Math.random() * 100 + 1);
            System.out.println("I will say whether to go higher or lower, " + name + ".");
            for (int attempt = 1; ; attempt++) {
                System.out.print("Attempt " + attempt + "> ");
                int guess = in.nextInt();
                if (guess == secret) {
                    System.out.println("You got it in " + attempt + ".");
                    break;
                }
                System.out.println("My number is " + (guess < secret ? "bigger" : "smaller") + " than " + guess);
            }
            System.out.print("Play again (y/n)? ");
        } while (in.next().equals("y"));
    }
}
