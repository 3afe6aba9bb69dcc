import java.util.Scanner;

/** Pig against Sir Bacon. Written by Tobiah Renwick. */
public class PigMatch {
    private static final Scanner INPUT = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.print("What do they call you? ");
        String name = INPUT.nextLine();
        String reply = "yes";
        while (reply.equalsIgnoreCase("yes")) {
            Contestant[] seats = {new Contestant(name, false), new Contestant("Sir Bacon", true)};
            int seat = new Cube(2).shake() - 1; // a two sided cube is a coin
            while (true) {
                seats[seat].takeTurn(new Cube(6), INPUT);
                if (seats[seat].getBank() >= 100) {
                    break;
                }
                seat = (seat + 1) % seats.length;
            }
            System.out.println("*** " + seats[seat].getName() + " is the champion ***");
            System.out.print("Rematch (yes or no)? ");
            reply = INPUT.nextLine().trim();
        }
    }
}
