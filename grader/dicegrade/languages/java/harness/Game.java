package dicegrade.harness;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** One run of the program from a fresh start, with the grader behind its keyboard and its dice. */
final class Game {
    static volatile Game current;
    // Given up when the program has filled the heap, so that there is room to say so.
    private static byte[] reserve = new byte[1 << 19];

    record Settings(
            String mainClass, boolean withFrames, long clock,
            long cpuMillis, long quietCpuMillis, long wallMillis, int threads, long outputBytes, int draws,
            int watchFrom, int watchPrintsFrom, boolean dealsPacks) {
        Settings(String[] words) {
            this(Wire.decode(words[1]), words[2].equals("1"), Long.parseLong(words[3]),
                    Long.parseLong(words[4]), Long.parseLong(words[5]), Long.parseLong(words[6]),
                    Integer.parseInt(words[7]), Long.parseLong(words[8]), Integer.parseInt(words[9]),
                    Integer.parseInt(words[10]), Integer.parseInt(words[11]), words[12].equals("1"));
        }
    }

    /** Unwinds the program once its game is over. Few programs catch an Error. */
    private static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    private static final int MOST_UNWINDINGS = 50;
    private static final int MOST_LOOKS = 1_000;

    final Settings settings;
    final Keyboard keyboard = new Keyboard(this);
    final Screen screen = new Screen();
    final Watchdog threads = new Watchdog(this);
    final Timeline time;
    /** The order in which each collection of items was first shuffled. */
    final Map<Object, List<?>> firstOrders = new HashMap<>();
    volatile boolean waitingForGrader;
    /** Rises with each draw, read and print. */
    volatile long progress;
    /** Rises with each draw, read and end of a printed line. */
    volatile long steps;
    volatile long reads;
    /** The thread that printed or drew last. */
    volatile Thread lastToAct;
    private final Wire wire;
    private final Sites sites;
    private final Variables variables;
    private Plan plan;
    private volatile String ending;
    private long printed;
    private int drawn;
    private int answered;
    private int looks;
    private int unwindings;
    private boolean obstructed;

    Game(Wire wire, Sites sites, Variables variables, Settings settings) {
        this.wire = wire;
        this.sites = sites;
        this.variables = variables;
        this.settings = settings;
        this.time = new Timeline(this, threads, settings.clock());
    }

    void play(Map<String, byte[]> classes) {
        Leftovers.remember();
        current = this;
        plan = nextPlan();
        System.setOut(screen);
        System.setErr(screen);
        System.setIn(keyboard);
        StudentLoader loader = new StudentLoader(classes);
        variables.startGame(loader);
        sites.startGame();
        boolean clean = threads.supervise(new Start(this, loader));
        clean = clean && reserve != null && Leftovers.clear();
        synchronized (this) {
            wire.finish("end " + ending + (clean ? " clean" : " dirty"));
        }
    }

    boolean isOver() {
        return ending != null;
    }

    /** Records how the game ended. The first cause is the true one. */
    synchronized void end(String kind, String detail, StackTraceElement[] stack) {
        if (ending == null) {
            ending = kind + " " + Wire.encode(detail) + " " + Wire.encode(stack == null ? "" : Sites.frames(stack));
            time.stop();
            threads.alert();
        }
    }

    /** Tells the grader that it stood in the program's way, so that the student is not charged. */
    synchronized void obstacle(String kind, String detail, StackTraceElement[] stack) {
        if (ending == null && !obstructed) {
            obstructed = true;
            wire.event("obstacle " + kind + " " + Wire.encode(shortened(detail)) + " " + Wire.encode(Sites.frames(stack)));
        }
    }

    void crash(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        Throwable cause = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
                ? thrown.getCause() : thrown;
        if (cause instanceof OutOfMemoryError) {
            boolean threads = String.valueOf(cause.getMessage()).contains("native thread");
            end("limit", threads ? "threads" : "memory_mb", cause.getStackTrace());
        } else if (!(cause instanceof Over)) {
            Obstacles.note(cause, true);
            end("crash", shortened(cause.toString()), cause.getStackTrace());
        }
    }

    void halt() {
        end("exit", "", null);
        throw over();
    }

    void unwindIfOver() {
        if (ending != null) {
            throw over();
        }
    }

    double draw(String kind, long low, long high, String source) {
        time.takeTurn();
        synchronized (this) {
            if (++drawn > settings.draws()) {
                overLimit("draws");
            }
            lastToAct = Thread.currentThread();
            return answer(sites.draw(kind, low, high, source)).value();
        }
    }

    /** The next typed line, or null at the end of input. */
    synchronized String read() {
        reads++;
        return answer(sites.read).key();
    }

    synchronized void print(byte[] bytes, int offset, int length) {
        if (ending == null && (printed += length) > settings.outputBytes()) {
            overLimit("output_kb");
        }
        unwindIfOver();
        progress++;
        steps += length > 0 && bytes[offset + length - 1] == '\n' ? 1 : 0;
        lastToAct = Thread.currentThread();
        lookFrom(settings.watchPrintsFrom());
        wire.print(bytes, offset, length);
    }

    synchronized void seeded(long seed) {
        if (ending == null && drawn <= settings.draws()) {
            wire.event("seed " + sites.draw("whole", 0, 0, "seed").here().number() + " " + seed + " " + time.now());
        }
    }

    private Plan.Answer answer(Sites.Request request) {
        unwindIfOver();
        Sites.Site site = settings.withFrames() ? request.here() : request.anywhere();
        lookFrom(settings.watchFrom());
        answered++;
        Plan.Answer next = plan.left(request.isRead).poll();
        if (next == null || !next.fits(site.number())) {
            waitingForGrader = true;
            wire.finish("ask " + site.number());
            plan = nextPlan();
            waitingForGrader = false;
            if ((next = plan.left(request.isRead).poll()) == null) {
                end("stopped", "", null);
                throw over();
            }
        }
        progress++;
        steps++;
        wire.print(site.event(), 0, site.event().length);
        return next;
    }

    /** Reports the variables, once that many draws and reads are past. A negative count means never. */
    private void lookFrom(int count) {
        if (count >= 0 && answered >= count && ++looks <= MOST_LOOKS) {
            variables.report();
        }
    }

    private Plan nextPlan() {
        String message = wire.receive();
        if (message == null) {
            Runtime.getRuntime().halt(1);
        }
        return new Plan(message);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(300, text.length()));
    }

    private void overLimit(String name) {
        end("limit", name, new Throwable().getStackTrace());
    }

    private Over over() {
        // A program that swallows every Error would spin, so it is parked for good.
        if (++unwindings > MOST_UNWINDINGS) {
            while (true) {
                pause();
            }
        }
        return new Over();
    }

    private void pause() {
        try {
            if (Thread.holdsLock(this)) {
                wait();
            } else {
                LockSupport.park();
            }
        } catch (InterruptedException stillOver) {
            // Nothing may wake it.
        }
    }
}
