package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;

/**
 * System.out and System.err. The usual calls skip PrintStream's three layers of buffers, which a JVM
 * that lives for a fraction of a second would mostly interpret.
 */
final class Screen extends PrintStream {
    /** The screen of whichever game is on: a logger keeps its stream from one game to the next. */
    static final OutputStream BYTES = new OutputStream() {
        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            Game.current.time.takeTurn();
            Game.current.print(bytes, offset, length);
        }
    };

    // The first half of a surrogate pair. A typewriter effect prints an emoji in two calls.
    private String halfCharacter;
    private boolean closed;

    Screen() {
        super(BYTES, false, UTF_8);
    }

    @Override
    public PrintStream format(String format, Object... arguments) {
        Game.current.time.takeTurn();
        return super.format(format, arguments);
    }

    @Override
    public void print(String value) {
        Game.current.time.takeTurn();
        show(value);
    }

    private synchronized void show(String value) {
        if (closed) {
            setError();
            return;
        }
        String text = value == null ? "null" : value;
        if (halfCharacter != null) {
            text = halfCharacter + text;
            halfCharacter = null;
        }
        int last = text.length() - 1;
        if (last >= 0 && Character.isHighSurrogate(text.charAt(last))) {
            halfCharacter = text.substring(last);
            text = text.substring(0, last);
        }
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length > 0) {
            Game.current.print(bytes, 0, bytes.length);
        }
    }

    @Override
    public void print(char value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(char[] value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(int value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println() {
        print(System.lineSeparator());
    }

    @Override
    public void println(String value) {
        print(value);
        println();
    }

    @Override
    public void println(int value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(Object value) {
        println(String.valueOf(value));
    }

    @Override
    public synchronized void close() {
        closed = true;
        super.close();
    }
}
