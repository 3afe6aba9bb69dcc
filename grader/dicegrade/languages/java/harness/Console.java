package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Flushable;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Locale;

/** Stands in for java.io.Console. It writes to the screen even if System.out has been replaced or closed. */
public final class Console implements Flushable {
    private final Keyboard keyboard = Game.current.keyboard;
    private final Screen screen = new Screen();
    private final Reader reader = new InputStreamReader(keyboard, UTF_8);
    private final PrintWriter writer = new PrintWriter(new Writer() {
        @Override
        public void write(char[] text, int offset, int length) {
            screen.print(new String(text, offset, length));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }) {
        @Override
        public void close() {}
    };

    Console() {}

    public String readLine() {
        return keyboard.readLine();
    }

    public String readLine(String format, Object... arguments) {
        return printf(format, arguments).readLine();
    }

    public String readLine(Locale locale, String format, Object... arguments) {
        return printf(locale, format, arguments).readLine();
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }

    public char[] readPassword(String format, Object... arguments) {
        return printf(format, arguments).readPassword();
    }

    public char[] readPassword(Locale locale, String format, Object... arguments) {
        return printf(locale, format, arguments).readPassword();
    }

    public Console printf(String format, Object... arguments) {
        screen.format(format, arguments);
        return this;
    }

    public Console printf(Locale locale, String format, Object... arguments) {
        screen.format(locale, format, arguments);
        return this;
    }

    public Console format(String format, Object... arguments) {
        return printf(format, arguments);
    }

    public Console format(Locale locale, String format, Object... arguments) {
        return printf(locale, format, arguments);
    }

    public PrintWriter writer() {
        return writer;
    }

    public Reader reader() {
        return reader;
    }

    public Charset charset() {
        return UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {}
}
