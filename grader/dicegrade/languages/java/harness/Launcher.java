package dicegrade.harness;

import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

/**
 * Runs one submission's games, one after another, as the grader asks.
 *
 * <p>The student's code shares this JVM, so nothing here is secret or trusted: what is expected,
 * and how it is scored, stays in the grader. The messages are described in docs/languages.md.
 */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) throws IOException {
        Wire wire = new Wire();
        Map<String, byte[]> classes = new HashMap<>();
        Sites sites = new Sites(wire);
        Variables variables = new Variables(wire);
        for (String line = wire.receive(); line != null; line = wire.receive()) {
            String[] words = line.split(" ");
            switch (words[0]) {
                case "mark" -> {
                    wire.start(words[1]);
                    // Nearly every program needs what the first Scanner sets up, and the compiler is still busy.
                    new Scanner("\n").nextLine();
                }
                case "windows-enter" -> Keyboard.enter = "\r\n";
                case "class" -> classes.put(Wire.decode(words[1]), Base64.getDecoder().decode(words[2]));
                case "edit" -> System.setProperty("dicegrade.edit", words[1]);
                case "game" -> new Game(wire, sites, variables, new Game.Settings(words)).play(classes);
                default -> throw new IOException("unknown message: " + words[0]);
            }
        }
        Runtime.getRuntime().exit(0);
    }
}
