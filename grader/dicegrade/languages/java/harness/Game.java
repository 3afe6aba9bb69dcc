package dicegrade.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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
            int watchFrom, int watchPrintsFrom) {
        Settings(String[] words) {
            this(Wire.decode(words[1]), words[2].equals("1"), Long.parseLong(words[3]),
                    Long.parseLong(words[4]), Long.parseLong(words[5]), Long.parseLong(words[6]),
                    Integer.parseInt(words[7]), Long.parseLong(words[8]), Integer.parseInt(words[9]),
                    Integer.parseInt(words[10]), Integer.parseInt(words[11]));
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
    private static final long CLOCK_TICK_MILLIS = 1;

    final Settings settings;
    final Keyboard keyboard = new Keyboard(this);
    volatile boolean waitingForGrader;
    /** Rises with each draw, read and print. */
    volatile long progress;
    private final Wire wire;
    private final Sites sites;
    private final Variables variables;
    private Plan plan;
    private volatile String ending;
    private long clock;
    private long printed;
    private int drawn;
    private int answered;
    private int looks;
    private int unwindings;

    Game(Wire wire, Sites sites, Variables variables, Settings settings) {
        this.wire = wire;
        this.sites = sites;
        this.variables = variables;
        this.settings = settings;
        this.clock = settings.clock();
    }

    void play(Map<String, byte[]> classes) {
        current = this;
        plan = nextPlan();
        Screen screen = new Screen(this);
        System.setOut(screen);
        System.setErr(screen);
        System.setIn(keyboard);
        StudentLoader loader = new StudentLoader(classes);
        variables.startGame(loader);
        boolean clean = new Watchdog(this).supervise(new Runnable() {
            @Override
            public void run() {
                runMain(loader);
            }
        });
        end("exit", "", null);
        synchronized (this) {
            wire.finish("end " + ending + (clean && reserve != null ? " clean" : " dirty"));
        }
    }

    boolean isOver() {
        return ending != null;
    }

    /** Records how the game ended. The first cause is the true one. */
    synchronized void end(String kind, String detail, StackTraceElement[] stack) {
        if (ending == null) {
            ending = kind + " " + Wire.encode(detail) + " " + Wire.encode(stack == null ? "" : Sites.frames(stack));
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
            String message = cause.toString();
            end("crash", message.substring(0, Math.min(300, message.length())), cause.getStackTrace());
        }
    }

    void exit() {
        end("exit", "", null);
        throw over();
    }

    synchronized double draw(String kind, long low, long high, String source) {
        if (++drawn > settings.draws()) {
            overLimit("draws");
        }
        return answer(sites.draw(kind, low, high, source)).value();
    }

    /** The next typed line, or null at the end of input. */
    synchronized String read() {
        return answer(sites.read).key();
    }

    synchronized void print(byte[] bytes, int offset, int length) {
        if (ending == null && (printed += length) > settings.outputBytes()) {
            overLimit("output_kb");
        }
        if (ending != null) {
            throw over();
        }
        progress++;
        lookFrom(settings.watchPrintsFrom());
        wire.print(bytes, offset, length);
    }

    synchronized void seeded(long seed) {
        if (ending == null && drawn <= settings.draws()) {
            wire.event("seed " + sites.draw("whole", 0, 0, "seed").here().number() + " " + seed + " " + clock);
        }
    }

    /** The clock moves only when it is read or slept on, so a busy machine changes nothing. */
    synchronized long millis() {
        return clock += CLOCK_TICK_MILLIS;
    }

    synchronized void sleep(long millis) {
        if (ending != null) {
            throw over();
        }
        clock += millis;
    }

    private Plan.Answer answer(Sites.Request request) {
        if (ending != null) {
            throw over();
        }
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

    /** Starts `main` as Java 25 would, so that the JDK in use changes no grade. */
    private void runMain(ClassLoader loader) {
        try {
            Class<?> type = Class.forName(settings.mainClass(), true, loader);
            Method main;
            try {
                main = type.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException takesNoArguments) {
                main = type.getDeclaredMethod("main");
            }
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            crash(thrown.getCause());
        } catch (Throwable thrown) {
            crash(thrown);
        }
    }
}
