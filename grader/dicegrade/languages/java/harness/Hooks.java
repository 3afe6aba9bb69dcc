package dicegrade.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.net.URL;
import java.util.logging.Logger;

/** Where the program's calls about its keyboard, its errors, its classes and its end are sent. redirects.py lists them. */
public final class Hooks {
    private Hooks() {}

    public static void exit(int status) throws Exception {
        Game.current.threads.runShutdownHooks();
        Game.current.halt();
    }

    public static void exit(Runtime runtime, int status) throws Exception {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        Game.current.halt();
    }

    public static void addShutdownHook(Runtime runtime, Thread hook) {
        Game.current.threads.shutdownHooks.add(hook);
    }

    public static boolean removeShutdownHook(Runtime runtime, Thread hook) {
        return Game.current.threads.shutdownHooks.remove(hook);
    }

    public static Console console() {
        return Game.current.keyboard.console();
    }

    public static int available(InputStream input) throws IOException {
        return Game.current.keyboard.polled(input::available);
    }

    public static boolean ready(Reader input) throws IOException {
        return Game.current.keyboard.polled(input::ready);
    }

    public static void printStackTrace(Throwable caught) {
        Obstacles.note(caught, false);
        caught.printStackTrace();
    }

    public static String getMessage(Throwable caught) {
        Obstacles.note(caught, false);
        return caught.getMessage();
    }

    public static ClassLoader getSystemClassLoader() {
        return Thread.currentThread().getContextClassLoader();
    }

    public static URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return getSystemClassLoader().getResourceAsStream(name);
    }

    public static Logger getLogger(String name) {
        Leftovers.loggers = true;
        return Logger.getLogger(name);
    }

    public static Logger getGlobal() {
        return getLogger(Logger.GLOBAL_LOGGER_NAME);
    }
}
