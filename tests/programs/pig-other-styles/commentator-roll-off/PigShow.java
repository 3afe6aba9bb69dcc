import java.util.*;
// Made by Barnaby Ixtlilco
public class PigShow {
    static Random luck = new Random();
    static Scanner mic = new Scanner(System.in);
    static String[] cheers = {"What a roll!", "The crowd goes wild!", "Could this be the winner?", "Steady hands."};

    public static void main(String[] args) {
        System.out.println("Welcome to THE PIG SHOW! Reach 100 and you win. Roll a 1 and it's game over for that turn.");
        episode();
    }

    // highest die starts, ties go again
    static boolean guestStarts() {
        int g = luck.nextInt(6) + 1, h = luck.nextInt(6) + 1;
        System.out.println("Opening toss: you " + g + ", the computer " + h);
        return g == h ? guestStarts() : g > h;
    }

    static void episode() {
        int guest = 0, host = 0;
        boolean guestUp = guestStarts();
        while (guest < 100 && host < 100) {
            if (guestUp) guest += go(true, guest, 0);
            else host += go(false, host, 0);
            System.out.println("SCOREBOARD  computer " + host + " : " + guest + " you");
            guestUp = !guestUp;
        }
        System.out.println(guest >= 100 ? "You take home the trophy! You win!" : "You lose! Better luck next time!");
        System.out.println("Play another episode? Y or N");
        if (mic.next().equals("Y")) episode();
    }

    // calls itself for each roll, and stops by itself once there is enough to win
    static int go(boolean guest, int bank, int run) {
        if (bank + run >= 100) return run;
        System.out.println("Roll or hold? R or H (capitals)");
        if (guest) {
            String key = mic.next();
            if (key.equals("H")) return run;
            if (!key.equals("R")) return go(true, bank, run);
        } else {
            System.out.println("The computer says " + (run < 20 ? "R" : "H"));
            if (run >= 20) return run;
        }
        int die = luck.nextInt(6) + 1;
        if (die == 1) {
            System.out.println("It's a 1! Ouch!");
            return 0;
        }
        System.out.println("It's a " + die + "! " + cheers[luck.nextInt(cheers.length)]);
        return go(guest, bank, run + die);
    }
}
