/* FancyPig.java
   Priyamvada Holloway */

import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class FancyPig {
    static final String RED = "\u001B[31m", GREEN = "\u001B[32m", CYAN = "\u001B[1;36m", OFF = "\u001B[0m";
    static final String[] TAUNTS = {"Feeling lucky?", "You'll never win like that.", "I eat 6s for breakfast.",
        "Prepare to lose!", "Beep boop.", "Is that all?"};
    static Scanner in = new Scanner(System.in);

    static int between(int low, int high) {
        return ThreadLocalRandom.current().nextInt(low, high + 1);
    }

    // little animation, then the real roll
    static int roll(String colour) throws InterruptedException {
        System.out.print("rolling");
        for (int i = 0; i < 3; i++) {
            Thread.sleep(200);
            System.out.print(".");
        }
        int value = between(1, 6);
        System.out.println(" " + colour + "[" + value + "]" + OFF);
        return value;
    }

    static void board(int human, int cpu) {
        System.out.printf("%sYOU %3d %s%s%n", GREEN, human, "#".repeat(human / 5), OFF);
        System.out.printf("%sCPU %3d %s%s%n", RED, cpu, "#".repeat(cpu / 5), OFF);
    }

    public static void main(String[] args) throws InterruptedException {
        String again;
        do {
            int human = 0, cpu = 0;
            boolean cpuUp = between(1, 100) > 50;
            while (Math.max(human, cpu) < 100) {
                int streak = 0, value = 0;
                if (cpuUp) {
                    // trash talk first
                    System.out.println(RED + "CPU: \"" + TAUNTS[between(0, 5)] + "\"" + OFF);
                    while (value != 1 && streak < 20) {
                        value = roll(RED);
                        streak += value;
                    }
                    cpu += value == 1 ? 0 : streak;
                } else {
                    while (value != 1) {
                        System.out.print(CYAN + "streak " + streak + " | [r]oll [h]old > " + OFF);
                        String key = in.next();
                        if (key.equals("h")) {
                            human += streak;
                            break;
                        } else if (key.equals("r")) {
                            value = roll(GREEN);
                            streak += value;
                        }
                    }
                }
                board(human, cpu);
                cpuUp = !cpuUp;
            }
            System.out.println(human > cpu ? GREEN + "V I C T O R Y - you win" + OFF : RED + "D E F E A T - you lose" + OFF);
            System.out.print("play again? [y] [n] > ");
            again = in.next();
        } while (again.equals("y"));
    }
}
