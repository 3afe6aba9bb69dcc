package dicegrade.harness;

import java.io.FileNotFoundException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.MissingResourceException;
import java.util.regex.Pattern;

/** Tells the exceptions that the grader causes from those that the program would meet at a terminal too. */
final class Obstacles {
    private static final int MOST_CAUSES = 8;
    private static final Pattern REFUSAL =
            Pattern.compile("Operation not permitted|Permission denied|Read-only file system|Too many open files");
    private static final Pattern ELSEWHERE = Pattern.compile("/|\\.\\.|[A-Za-z]:[/\\\\]");

    private Obstacles() {}

    /** {@code fatal} is false for an exception that the program caught. */
    static void note(Throwable thrown, boolean fatal) {
        for (int depth = 0; thrown != null && depth < MOST_CAUSES; depth++, thrown = thrown.getCause()) {
            // The program's own exceptions are its own, and their methods are its code.
            String kind = thrown.getClass().getClassLoader() instanceof StudentLoader ? null : kindOf(thrown, fatal);
            if (kind != null) {
                Game.current.obstacle(kind, thrown.toString(), thrown.getStackTrace());
                return;
            }
        }
    }

    private static String kindOf(Throwable thrown, boolean fatal) {
        String type = thrown.getClass().getName();
        String message = String.valueOf(thrown.getMessage());
        if (type.startsWith("java.awt.") || cameFrom(thrown, "java.awt.") || cameFrom(thrown, "javax.swing.")) {
            return "window";
        }
        if (type.startsWith("javax.sound.") || cameFrom(thrown, "javax.sound.")) {
            return "sound";
        }
        if (type.startsWith("java.net.") && !type.contains("URI") && !type.contains("URL")) {
            return "network";
        }
        if (thrown instanceof AccessDeniedException || REFUSAL.matcher(message).find()) {
            return "sandbox";
        }
        if (thrown instanceof FileNotFoundException || thrown instanceof NoSuchFileException) {
            return fatal || ELSEWHERE.matcher(message).lookingAt() ? "file" : null;
        }
        if (thrown instanceof MissingResourceException || thrown instanceof NullPointerException && StudentLoader.missedResource) {
            return fatal ? "file" : null;
        }
        // Source that has just compiled cannot fail to link, unless the harness has changed its classes.
        boolean unlinked = thrown instanceof LinkageError && !(thrown instanceof ExceptionInInitializerError)
                && !message.startsWith("Could not initialize");
        boolean mistyped = thrown instanceof ClassCastException && message.contains("dicegrade.harness.");
        return unlinked || mistyped ? "gap" : null;
    }

    /** Whether it was thrown below a call of the program's into that package. */
    private static boolean cameFrom(Throwable thrown, String prefix) {
        for (StackTraceElement call : thrown.getStackTrace()) {
            if (StudentLoader.NAME.equals(call.getClassLoaderName())) {
                return false;
            }
            if (call.getClassName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
