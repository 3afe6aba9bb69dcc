package dicegrade.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Ends a game that spins, blocks or starts too many threads, and finds the line at which it did.
 * The grader and the operating system enforce wider limits from outside.
 */
final class Watchdog extends ThreadGroup {
    private static final long POLL_MILLIS = 25;
    // Games are over long before this. Waiting for it spares most JVMs the loading of ThreadMXBean.
    private static final int POLLS_BEFORE_MEASURING = 8;
    private static final int POLLS_UNTIL_BLOCKED = 20;
    private static final int POLLS_TO_UNWIND = 4;

    private final Game game;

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
        int blockedPolls = 0;
        int sleepingPolls = 0;
        int pollsSinceOver = 0;
        Thread awaited = main;
        for (int polls = 1; awaited != null && pollsSinceOver < POLLS_TO_UNWIND; polls++) {
            try {
                awaited.join(POLL_MILLIS);
            } catch (InterruptedException byTheProgram) {
                // The watchdog takes no orders from it.
            }
            Thread[] threads = threads();
            awaited = firstNonDaemon(threads);
            if (threads.length > game.settings.threads()) {
                game.end("limit", "threads", main.getStackTrace());
            }
            if (game.isOver()) {
                pollsSinceOver++;
            } else if (awaited != null && !game.waitingForGrader) {
                boolean running = any(threads, Thread.State.RUNNABLE);
                boolean sleeping = !running && any(threads, Thread.State.TIMED_WAITING);
                blockedPolls = running || sleeping ? 0 : blockedPolls + 1;
                sleepingPolls += sleeping ? 1 : 0;
                if (blockedPolls > POLLS_UNTIL_BLOCKED || sleepingPolls * POLL_MILLIS > game.settings.wallMillis()) {
                    game.end("limit", "wall_seconds", awaited.getStackTrace());
                } else if (polls > POLLS_BEFORE_MEASURING && cpuMillis(threads) > game.settings.cpuMillis()) {
                    game.end("limit", "cpu_seconds", awaited.getStackTrace());
                    break;
                }
            }
        }
        return activeCount() == 0;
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

    @SuppressWarnings("deprecation") // Java 17 has no threadId().
    private static long cpuMillis(Thread[] threads) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long nanos = 0;
        for (Thread thread : threads) {
            nanos += Math.max(0, clock.getThreadCpuTime(thread.getId()));
        }
        return nanos / 1_000_000;
    }
}
