package dicegrade.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;

/**
 * A game's threads. It ends a game that spins, blocks or starts too many threads, and finds the line at which it did.
 * The grader and the operating system enforce wider limits from outside.
 */
final class Watchdog extends ThreadGroup {
    private static final long POLL_MILLIS = 25;
    // Games are over long before this share of a limit. Waiting for it spares most JVMs ThreadMXBean.
    private static final int MEASURE_AFTER_ONE_IN = 4;
    private static final int POLLS_UNTIL_BLOCKED = 20;
    private static final int POLLS_TO_UNWIND = 8;
    private static final long CPU_MILLIS_TO_UNWIND = 100;
    private static final int MOST_LEFT_BEHIND = 8;
    private static int leftBehind;

    final Collection<ExecutorService> pools = new ConcurrentLinkedQueue<>();
    final Queue<Thread> shutdownHooks = new ConcurrentLinkedQueue<>();
    Thread main;
    private final Game game;
    private final Thread supervisor = Thread.currentThread();
    /** The program's threads outside this group, such as virtual ones. */
    private final Collection<Thread> guests = new ConcurrentLinkedQueue<>();
    private volatile Throwable lastThrown;
    private volatile long progressAtThrow;
    private int blockedPolls;
    private int sleepingPolls;
    private long waitsAtLastPoll = -1;
    private long progress = -1;
    private long cpuAtProgress;
    private long reads = -1;
    private long cpuAtRead;

    Watchdog(Game game) {
        super("game");
        this.game = game;
    }

    /** As at a terminal, the program outlives a thread. It has crashed if nothing follows. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (thrown instanceof Error || game.isOver()) {
            game.crash(thrown);
            return;
        }
        if (handledByProgram(thrown)) {
            return;
        }
        Obstacles.note(thrown, true);
        game.screen.println("Exception in thread \"" + thread.getName() + "\" " + thrown);
        progressAtThrow = game.progress;
        lastThrown = thrown;
    }

    /** Gives what this thread did not catch to the program's own handler, if it has set one. */
    boolean handledByProgram(Throwable thrown) {
        Thread.UncaughtExceptionHandler handler = Thread.currentThread().getUncaughtExceptionHandler();
        handler = handler == this ? Thread.getDefaultUncaughtExceptionHandler() : handler;
        if (handler == null || handler instanceof ThreadGroup || thrown instanceof Error) {
            return false;
        }
        Obstacles.note(thrown, true);
        handler.uncaughtException(Thread.currentThread(), thrown);
        return true;
    }

    /** Returns when the game is over: true if none of its threads can act again. */
    boolean supervise(Runnable program) {
        main = new Thread(this, program, "main");
        main.start();
        boolean hopeless = watch(main, false);
        blameLastThrown();
        if (!game.isOver() && !shutdownHooks.isEmpty()) {
            Thread last = new Thread(this, this::runShutdownHooks, "shutdown");
            last.start();
            hopeless = watch(last, false);
        }
        game.end("exit", "", null);
        if (!hopeless && count() > 0) {
            pools.forEach(ExecutorService::shutdownNow);
            all().forEach(Thread::interrupt);
            watch(main, true);
        }
        Thread.interrupted();
        return count() == 0 || all().stream().allMatch(Watchdog::isHarmless);
    }

    /** A few idle threads that run none of the program's code, such as the JDK's own, may stay. */
    private static boolean isHarmless(Thread thread) {
        boolean idle = thread.getState() != Thread.State.RUNNABLE && Sites.frames(thread.getStackTrace()).isEmpty();
        return idle && ++leftBehind <= MOST_LEFT_BEHIND;
    }

    /** The game has just ended, and other threads may be waiting for the one that ended it. */
    void alert() {
        if (count() > 1) {
            supervisor.interrupt();
        }
    }

    void runShutdownHooks() {
        for (Thread hook = shutdownHooks.poll(); hook != null; hook = shutdownHooks.poll()) {
            try {
                hook.start();
                Waits.join(hook);
            } catch (Exception ignoredByTheJvmToo) {
                continue;
            }
        }
    }

    void welcome(Thread thread) {
        if (thread != null && thread.isAlive() && !parentOf(thread.getThreadGroup()) && !guests.contains(thread)) {
            guests.add(thread);
        }
    }

    int count() {
        return guests.isEmpty() ? activeCount() : all().size();
    }

    List<Thread> all() {
        Thread[] room = new Thread[activeCount() + 8];
        List<Thread> threads = new ArrayList<>(Arrays.asList(room).subList(0, enumerate(room)));
        for (Thread guest : guests) {
            if (!guest.isAlive()) {
                guests.remove(guest);
            } else if (!threads.contains(guest)) {
                threads.add(guest);
            }
        }
        return threads;
    }

    /** Once only daemons are left the program is over, though the supervisor may not have seen it yet. */
    boolean keepJvmAlive() {
        return first(all(), false) != null;
    }

    void checkNumberOf(List<Thread> threads) {
        if (threads.size() > game.settings.threads()) {
            game.end("limit", "threads", main.getStackTrace());
        }
    }

    /** Waits for the threads that keep a JVM alive, or for all to unwind. True if they never will. */
    private boolean watch(Thread awaited, boolean unwinding) {
        for (int polls = 1; awaited != null; polls++) {
            boolean fullPoll = false;
            try {
                awaited.join(POLL_MILLIS);
                // A thread's end cuts the poll short, so it is no measure of time.
                fullPoll = awaited.isAlive();
            } catch (InterruptedException alerted) {
                // The program can send this too, so the game says whether it is over.
            }
            if (game.isOver() && !unwinding) {
                return false;
            }
            List<Thread> threads = all();
            awaited = first(threads, unwinding);
            checkNumberOf(threads);
            if (awaited == null || game.waitingForGrader) {
                continue;
            }
            boolean hopeless = any(threads, Thread.State.RUNNABLE)
                    ? spinsTooLong(threads, awaited, polls) : fullPoll && waitsTooLong(threads, awaited);
            if (hopeless) {
                return true;
            }
        }
        return false;
    }

    private void blameLastThrown() {
        if (lastThrown != null && progressAtThrow == game.progress) {
            game.crash(lastThrown);
        }
    }

    /** A woken thread shows as waiting until it gets a core, so only one unbroken wait counts as blocked. */
    private boolean waitsTooLong(List<Thread> threads, Thread awaited) {
        if (game.isOver()) {
            return ++blockedPolls > POLLS_TO_UNWIND;
        }
        if (game.time.next() != null) {
            blockedPolls = 0;
            return false;
        }
        boolean sleeping = any(threads, Thread.State.TIMED_WAITING);
        long waits = waitsBegun(threads);
        sleepingPolls += sleeping ? 1 : 0;
        blockedPolls = sleeping || waits != waitsAtLastPoll ? 0 : blockedPolls + 1;
        waitsAtLastPoll = waits;
        if (blockedPolls > POLLS_UNTIL_BLOCKED || sleepingPolls * POLL_MILLIS > game.settings.wallMillis()) {
            blameLastThrown();
            game.end("limit", "wall_seconds", awaited.getStackTrace());
        }
        return game.isOver();
    }

    /** A thread that is ready to run is judged by its CPU time alone, so a busy machine changes nothing. */
    private boolean spinsTooLong(List<Thread> threads, Thread awaited, int polls) {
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
        if (reads != game.reads) {
            cpuAtRead = reads < 0 ? 0 : cpu;
            reads = game.reads;
        }
        if (cpu > limits.cpuMillis() && cpu - cpuAtRead < limits.cpuMillis() / 2) {
            game.obstacle("limit", "cpu_seconds", awaited.getStackTrace()); // slow, and not endless
        }
        if (cpu > limits.cpuMillis() || cpu - cpuAtProgress > limits.quietCpuMillis()) {
            game.end("limit", "cpu_seconds", awaited.getStackTrace());
        }
        return game.isOver();
    }

    private static Thread first(List<Thread> threads, boolean daemonsToo) {
        for (Thread thread : threads) {
            if (daemonsToo || !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    private static boolean any(List<Thread> threads, Thread.State state) {
        for (Thread thread : threads) {
            if (thread.getState() == state) {
                return true;
            }
        }
        return false;
    }

    private static long waitsBegun(List<Thread> threads) {
        ThreadMXBean counter = ManagementFactory.getThreadMXBean();
        long waits = 0;
        for (Thread thread : threads) {
            ThreadInfo info = counter.getThreadInfo(Stillness.idOf(thread));
            waits += info == null ? 0 : info.getWaitedCount() + info.getBlockedCount();
        }
        return waits;
    }

    private static long cpuMillis(List<Thread> threads) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long nanos = 0;
        for (Thread thread : threads) {
            nanos += Math.max(0, clock.getThreadCpuTime(Stillness.idOf(thread)));
        }
        return nanos / 1_000_000;
    }
}
