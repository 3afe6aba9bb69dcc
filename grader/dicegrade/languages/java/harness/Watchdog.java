package dicegrade.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;

/**
 * Ends a game that spins, blocks or starts too many threads, and finds the line at which it did.
 * The grader and the operating system enforce wider limits from outside.
 */
final class Watchdog extends ThreadGroup {
    private static final long POLL_MILLIS = 25;
    // Games are over long before this share of a limit. Waiting for it spares most JVMs ThreadMXBean.
    private static final int MEASURE_AFTER_ONE_IN = 4;
    private static final int POLLS_UNTIL_BLOCKED = 20;
    private static final int POLLS_TO_UNWIND = 4;
    private static final long CPU_MILLIS_TO_UNWIND = 100;

    private final Game game;
    private int blockedPolls;
    private int sleepingPolls;
    private long waitsAtLastPoll = -1;
    private long progress = -1;
    private long cpuAtProgress;

    Watchdog(Game game) {
        super("game");
        this.game = game;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        game.crash(thrown);
    }

    /** Returns when the game is over: true if none of its threads is left. */
    boolean supervise(Runnable program) {
        Thread main = new Thread(this, program, "main");
        main.start();
        Thread awaited = main;
        for (int polls = 1; awaited != null; polls++) {
            try {
                awaited.join(POLL_MILLIS);
            } catch (InterruptedException byTheProgram) {
                // The watchdog takes no orders from it.
            }
            // A thread's end cuts the poll short, so it is no measure of time.
            boolean fullPoll = awaited.isAlive();
            Thread[] threads = threads();
            awaited = firstNonDaemon(threads);
            if (threads.length > game.settings.threads()) {
                game.end("limit", "threads", main.getStackTrace());
            }
            if (awaited == null || game.waitingForGrader) {
                continue;
            }
            boolean hopeless = any(threads, Thread.State.RUNNABLE)
                    ? spinsTooLong(threads, awaited, polls) : fullPoll && waitsTooLong(threads, awaited);
            if (hopeless) {
                break;
            }
        }
        return activeCount() == 0;
    }

    /** A woken thread shows as waiting until it gets a core, so only one unbroken wait counts as blocked. */
    private boolean waitsTooLong(Thread[] threads, Thread awaited) {
        if (game.isOver()) {
            return ++blockedPolls > POLLS_TO_UNWIND;
        }
        boolean sleeping = any(threads, Thread.State.TIMED_WAITING);
        long waits = waitsBegun(threads);
        sleepingPolls += sleeping ? 1 : 0;
        blockedPolls = sleeping || waits != waitsAtLastPoll ? 0 : blockedPolls + 1;
        waitsAtLastPoll = waits;
        if (blockedPolls > POLLS_UNTIL_BLOCKED || sleepingPolls * POLL_MILLIS > game.settings.wallMillis()) {
            game.end("limit", "wall_seconds", awaited.getStackTrace());
        }
        return game.isOver();
    }

    /** A thread that is ready to run is judged by its CPU time alone, so a busy machine changes nothing. */
    private boolean spinsTooLong(Thread[] threads, Thread awaited, int polls) {
        Game.Settings limits = game.settings;
        blockedPolls = 0;
        if (polls * POLL_MILLIS * MEASURE_AFTER_ONE_IN < Math.min(limits.quietCpuMillis(), 1000)) {
            return false;
        }
        long cpu = cpuMillis(threads);
        long now = game.isOver() ? Long.MAX_VALUE : game.progress;
        if (progress != now) {
            progress = now;
            cpuAtProgress = cpu;
        }
        if (game.isOver()) {
            return cpu - cpuAtProgress > CPU_MILLIS_TO_UNWIND;
        }
        if (cpu > limits.cpuMillis() || cpu - cpuAtProgress > limits.quietCpuMillis()) {
            game.end("limit", "cpu_seconds", awaited.getStackTrace());
        }
        return game.isOver();
    }

    private Thread[] threads() {
        Thread[] room = new Thread[activeCount() + 8];
        return java.util.Arrays.copyOf(room, enumerate(room));
    }

    private static Thread firstNonDaemon(Thread[] threads) {
        for (Thread thread : threads) {
            if (!thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    private static boolean any(Thread[] threads, Thread.State state) {
        for (Thread thread : threads) {
            if (thread.getState() == state) {
                return true;
            }
        }
        return false;
    }

    private static long waitsBegun(Thread[] threads) {
        ThreadMXBean counter = ManagementFactory.getThreadMXBean();
        long waits = 0;
        for (Thread thread : threads) {
            ThreadInfo info = counter.getThreadInfo(idOf(thread));
            waits += info == null ? 0 : info.getWaitedCount() + info.getBlockedCount();
        }
        return waits;
    }

    private static long cpuMillis(Thread[] threads) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long nanos = 0;
        for (Thread thread : threads) {
            nanos += Math.max(0, clock.getThreadCpuTime(idOf(thread)));
        }
        return nanos / 1_000_000;
    }

    @SuppressWarnings("deprecation") // Java 17 has no threadId().
    private static long idOf(Thread thread) {
        return thread.getId();
    }
}
