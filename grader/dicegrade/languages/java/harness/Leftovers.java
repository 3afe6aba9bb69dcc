package dicegrade.harness;

import java.io.File;
import java.io.IOException;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.logging.LogManager;

/** Undoes what a game changed in the JVM, which a real run would have taken with it. */
final class Leftovers {
    private static final int MOST_FILES_LEFT_OPEN = 12;
    private static final int MOST_MILLIS_TO_CLOSE = 200;
    private static final File OPEN_FILES = new File("/dev/fd");
    private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
    private static final Locale LOCALE = Locale.getDefault();

    /** Whether the program has asked for a logger. */
    static volatile boolean loggers;
    private static int filesAtFirst = -1;

    private Leftovers() {}

    /** Loads this class, which notes how things stand before any game has changed them. */
    static void remember() {}

    /** False if this JVM is no longer fit for another game. */
    static boolean clear() {
        if (!PROPERTIES.equals(System.getProperties())) {
            System.setProperties((Properties) PROPERTIES.clone());
        }
        Locale.setDefault(LOCALE);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
        try {
            if (loggers) {
                LogManager.getLogManager().readConfiguration();
            }
            return closeFiles();
        } catch (IOException | InterruptedException unfit) {
            return false;
        }
    }

    /** A file that the program never closed is closed when it is collected. */
    private static boolean closeFiles() throws InterruptedException {
        int open = openFiles();
        filesAtFirst = filesAtFirst < 0 ? open : filesAtFirst;
        if (open <= filesAtFirst + MOST_FILES_LEFT_OPEN) {
            return true;
        }
        System.gc();
        for (int waited = 0; waited < MOST_MILLIS_TO_CLOSE; waited++) {
            Thread.sleep(1);
            if (openFiles() <= filesAtFirst + MOST_FILES_LEFT_OPEN) {
                return true;
            }
        }
        return false;
    }

    private static int openFiles() {
        String[] names = OPEN_FILES.list();
        return names == null ? 0 : names.length;
    }
}
