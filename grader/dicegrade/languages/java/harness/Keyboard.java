package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** System.in. Like a terminal it hands over one line a read, so no Scanner swallows another's input. */
final class Keyboard extends InputStream {
    private final Game game;
    private byte[] line = {};
    private int position;
    private boolean closed;

    Keyboard(Game game) {
        this.game = game;
    }

    @Override
    public int read() throws IOException {
        return fill() ? line[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, available());
        System.arraycopy(line, position, target, offset, count);
        position += count;
        return count;
    }

    @Override
    public int available() {
        return line.length - position;
    }

    @Override
    public void close() {
        closed = true;
    }

    /** A line without its end, or null at the end of input. */
    String readLine() {
        if (available() == 0) {
            return game.read();
        }
        String rest = new String(line, position, available() - 1, UTF_8);
        position = line.length;
        return rest;
    }

    private boolean fill() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
        if (available() == 0) {
            String key = game.read();
            if (key == null) {
                return false;
            }
            line = (key + "\n").getBytes(UTF_8);
            position = 0;
        }
        return true;
    }
}
