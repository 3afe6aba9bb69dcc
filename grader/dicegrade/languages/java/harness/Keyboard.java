package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** System.in. Like a terminal it hands over one line a read, so no Scanner swallows another's input. */
final class Keyboard extends InputStream {
    // One look is how a program drains the keyboard. Only one that keeps looking waits for a key.
    private static final int SILENT_POLLS_BEFORE_A_KEY = 3;
    private static final int POLLS_ON_A_LINE_BEFORE_A_KEY = 200;
    private static final int MOST_SLEEPS_SAT_OUT = 2_000;
    private static final int IDLE_SLEEPS_BEFORE_A_KEY = 3;

    /** What the Enter key sends. */
    static String enter = "\n";

    interface Poll<T> {
        T look() throws IOException;
    }

    private final Game game;
    private byte[] line = {};
    private int position;
    private int marked;
    private boolean closed;
    private Console console;
    private Thread poller;
    private int silentPolls;
    private int pollsOnLine;
    private long progressAtPoll;
    private long stepsAtPoll;
    private Thread lastReader;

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
        int count = Math.min(length, left());
        System.arraycopy(line, position, target, offset, count);
        position += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        if (left() == 0 && poller == Thread.currentThread()) {
            poller = null;
            if (keepsPolling()) {
                fill();
            }
        }
        return left();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    /** A mark lasts for one line, which is enough to peek at a key. */
    @Override
    public void mark(int limit) {
        marked = position;
    }

    @Override
    public void reset() {
        position = marked;
    }

    @Override
    public void close() {
        closed = true;
    }

    /** Marks a look as the program's own. The JDK's readers look too, and want no key. */
    <T> T polled(Poll<T> poll) throws IOException {
        poller = Thread.currentThread();
        try {
            return poll.look();
        } finally {
            poller = null;
        }
    }

    Console console() {
        return console != null ? console : (console = new Console());
    }

    /** A line without its end, or null at the end of input. */
    String readLine() {
        if (left() == 0) {
            return typed();
        }
        String rest = new String(line, position, left() - 1, UTF_8);
        position = line.length;
        return rest.replace("\r", "");
    }

    private int left() {
        return line.length - position;
    }

    private boolean keepsPolling() {
        game.time.pause(1);
        silentPolls = progressAtPoll == game.progress ? silentPolls + 1 : 1;
        pollsOnLine = stepsAtPoll == game.steps ? pollsOnLine + 1 : 1;
        progressAtPoll = game.progress;
        stepsAtPoll = game.steps;
        return silentPolls >= SILENT_POLLS_BEFORE_A_KEY || pollsOnLine >= POLLS_ON_A_LINE_BEFORE_A_KEY;
    }

    private boolean fill() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
        if (left() == 0) {
            String key = typed();
            if (key == null) {
                return false;
            }
            line = (key + enter).getBytes(UTF_8);
            position = marked = 0;
        }
        return true;
    }

    private String typed() {
        if (!game.time.isAlone()) {
            awaitPrompt();
        }
        lastReader = Thread.currentThread();
        return game.read();
    }

    /** A person types once the program has had its say. A thread that does nothing but read asks long before. */
    private void awaitPrompt() {
        boolean readsAhead = lastReader == Thread.currentThread() && game.lastToAct != lastReader
                && lastReader != game.threads.main;
        game.time.pause(1);
        int idle = 0;
        for (int sleeps = 0; readsAhead && sleeps < MOST_SLEEPS_SAT_OUT && idle < IDLE_SLEEPS_BEFORE_A_KEY; sleeps++) {
            Timeline.Alarm next = game.time.next();
            if (next == null || !game.time.hasSleeper()) {
                return;
            }
            long progress = game.progress;
            game.time.pause(next.due - game.time.now() + 1);
            idle = progress == game.progress ? idle + 1 : 0;
        }
    }
}
