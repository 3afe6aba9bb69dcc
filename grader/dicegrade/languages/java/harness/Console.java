package dicegrade.harness;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for java.io.Console. */
public final class Console {
    public String readLine() {
        return Game.current.keyboard.readLine();
    }

    public String readLine(String format, Object... arguments) {
        return printf(format, arguments).readLine();
    }

    public char[] readPassword() {
        return readLine().toCharArray();
    }

    public char[] readPassword(String format, Object... arguments) {
        return readLine(format, arguments).toCharArray();
    }

    public Console printf(String format, Object... arguments) {
        System.out.printf(format, arguments);
        return this;
    }

    public Console format(String format, Object... arguments) {
        return printf(format, arguments);
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true);
    }

    public Reader reader() {
        return new InputStreamReader(Game.current.keyboard);
    }

    public boolean isTerminal() {
        return true;
    }

    public void flush() {
        System.out.flush();
    }
}
