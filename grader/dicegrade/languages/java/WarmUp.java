import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** Uses what students' programs use, so that those classes go into the JVM's start-up archive. */
public class WarmUp {
    private static final int SIDES = 6;
    private static final int[] SCORES = new int[2];
    private static int round;
    private static Scanner keyboard;
    private final List<Integer> faces = new ArrayList<>();
    private int score;

    enum Choice { ROLL, HOLD }

    public static void main(String[] arguments) throws Exception {
        WarmUp self = new WarmUp();
        keyboard = new Scanner(System.in);
        String text = keyboard.nextLine().trim().toUpperCase() + keyboard.next().charAt(0) + keyboard.nextInt();
        text += new BufferedReader(new InputStreamReader(System.in)).readLine();
        int[] counts = {new Random().nextInt(SIDES) + 1, (int) (Math.random() * SIDES), 0};
        Arrays.sort(counts);
        StringBuilder line = new StringBuilder(Arrays.toString(counts));
        for (String word : text.replaceFirst("1", "").replaceAll("\\s+", " ").split(" ")) {
            switch (word) {
                case "R": line.append(Choice.ROLL); break;
                default: line.append(Integer.parseInt("1") > 0 ? Choice.HOLD : null);
            }
        }
        while (round != 2) {
            for (int i = 0; i < SCORES.length; i++) {
                if (text.charAt(0) == 'R' || SCORES[i] >= SIDES) {
                    self.score += Character.getNumericValue('1');
                } else if (round < 0) {
                    throw new Exception();
                }
            }
            round++;
        }
        do {
            self.faces.add(counts[0]++);
        } while (self.faces.size() < 2 && !text.equalsIgnoreCase("y"));
        self.faces.forEach(face -> line.append(face));
        System.out.printf("%s %-4d %.1f%n", line, counts[1], 0.5);
        try {
            Thread.sleep(1);
        } catch (InterruptedException stopped) {
            System.out.println("Stopped: " + stopped);
        }
        System.out.println("=".repeat(3) + text.substring(99));
    }
}
