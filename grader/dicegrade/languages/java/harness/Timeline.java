package dicegrade.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * A game's time. It moves only when the program reads it or waits, so a busy machine changes nothing.
 *
 * <p>With several threads, time moves on to the next alarm once all of them wait. They also take turns
 * to print, read and draw: one has the floor until it waits. So they act in the same order in every game.
 */
final class Timeline {
    static final long NEVER = Long.MAX_VALUE;
    // A loop that watches the clock sees it run ever faster.
    private static final int READINGS_PER_SPEED = 8;
    private static final int MOST_IDLE_ALARMS = 5_000;
    private static final int YIELDS_BEFORE_A_NAP = 50;
    private static final long NAP_NANOS = 100_000;

    /** One of the JDK's waits, which an interrupt ends. It is given a day, or no time at all. */
    interface Wait<T> {
        T upTo(long nanos) throws Exception;
    }

    enum Kind { TURN, SLEEP, WAIT, TASK }

    final class Alarm {
        final Kind kind;
        final long due;
        final Thread thread = Thread.currentThread();
        /** The thread whose end it waits for. */
        Thread awaited;
        private Runnable task;
        private volatile boolean rung;

        private Alarm(Kind kind, long millis) {
            this.kind = kind;
            this.due = after(millis);
        }

        private boolean precedes(Alarm other) {
            if (due != other.due || kind == Kind.TASK || other.kind == Kind.TASK) {
                return due < other.due;
            }
            return Stillness.idOf(thread) < Stillness.idOf(other.thread);
        }
    }

    private final Game game;
    private final Watchdog threads;
    private final List<Alarm> alarms = new ArrayList<>();
    private volatile long now;
    private volatile Thread floor;
    private volatile Thread keeper;
    /** Rises whenever an alarm is set or taken off. */
    private volatile long changes;
    private long progress;
    private int idleReadings;
    private int idleAlarms;

    Timeline(Game game, Watchdog threads, long start) {
        this.game = game;
        this.threads = threads;
        this.now = start;
    }

    long now() {
        return now;
    }

    long after(long millis) {
        return millis > NEVER - now ? NEVER : now + millis;
    }

    /** The time, for the program. Reading it takes a moment. */
    long read() {
        noteProgress();
        pause(1 + idleReadings++ / READINGS_PER_SPEED);
        return now;
    }

    /** Returns once this thread may print, read or draw. It must hold none of the harness's locks. */
    void takeTurn() {
        if (floor != Thread.currentThread()) {
            pause(0);
        }
    }

    /** Lets that much time pass, whatever interrupts the thread. */
    void pause(long millis) {
        pass(Kind.TURN, millis);
    }

    void sleep(long millis) throws InterruptedException {
        if (!Thread.currentThread().isInterrupted()) {
            pass(Kind.SLEEP, millis);
        }
        game.unwindIfOver();
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
    }

    /** Makes that wait for so long of the game's time. */
    <T> T within(long millis, Thread awaited, Wait<T> wait) throws Exception {
        game.unwindIfOver();
        if (millis > 0) {
            Alarm alarm = new Alarm(Kind.WAIT, millis);
            alarm.awaited = awaited;
            threads.welcome(awaited);
            set(alarm);
            try {
                return wait.upTo(86_400_000_000_000L);
            } catch (InterruptedException interrupted) {
                game.unwindIfOver();
                if (!alarm.rung) {
                    throw interrupted;
                }
            } finally {
                cancel(alarm);
                if (alarm.rung) {
                    Thread.interrupted();
                }
            }
        }
        return wait.upTo(0);
    }

    /** Runs a task of the harness's at that time. */
    Alarm at(long due, Runnable task) {
        Alarm alarm = new Alarm(Kind.TASK, Math.max(0, due - now));
        alarm.task = task;
        set(alarm);
        return alarm;
    }

    synchronized void cancel(Alarm alarm) {
        alarms.remove(alarm);
        changes++;
    }

    boolean isAlone() {
        return (keeper == null || next() == null) && threads.count() == 1;
    }

    synchronized boolean hasSleeper() {
        return alarms.stream().anyMatch(alarm -> alarm.kind == Kind.SLEEP);
    }

    /** The alarm that is due first, if any ever is. */
    synchronized Alarm next() {
        Alarm first = null;
        for (Alarm alarm : alarms) {
            if (alarm.due != NEVER && (first == null || alarm.precedes(first))) {
                first = alarm;
            }
        }
        return first;
    }

    /** Lets the keeper see that the game is over. */
    void stop() {
        LockSupport.unpark(keeper);
    }

    private void pass(Kind kind, long millis) {
        game.unwindIfOver();
        if (isAlone() && !Thread.currentThread().isDaemon() && after(millis) != NEVER) {
            now += millis;
            floor = Thread.currentThread();
            return;
        }
        Alarm alarm = new Alarm(kind, millis);
        set(alarm);
        boolean interrupted = false;
        while (!alarm.rung && !game.isOver() && !(kind == Kind.SLEEP && alarm.thread.isInterrupted())) {
            interrupted |= kind == Kind.TURN && Thread.interrupted();
            LockSupport.park(this);
        }
        cancel(alarm);
        if (interrupted) {
            alarm.thread.interrupt();
        }
        game.unwindIfOver();
    }

    private void set(Alarm alarm) {
        if (alarm.kind != Kind.TASK) {
            threads.welcome(alarm.thread);
        }
        synchronized (this) {
            alarms.add(alarm);
            changes++;
            if (keeper == null) {
                keeper = new Thread(threads.getParent(), this::keepTime, "keeper");
                keeper.setDaemon(true);
                keeper.start();
            }
        }
        LockSupport.unpark(keeper);
    }

    private void keepTime() {
        Stillness stillness = new Stillness(game, threads);
        for (int looks = 0; !game.isOver(); looks++) {
            long before;
            List<Alarm> set;
            synchronized (this) {
                before = changes;
                set = List.copyOf(alarms);
            }
            if (next() == null) {
                LockSupport.park();
                looks = 0;
            } else if (!game.waitingForGrader && stillness.holds(set) && threads.keepJvmAlive() && ringNext(before)) {
                looks = 0;
            } else {
                giveWay(looks);
            }
        }
    }

    static void giveWay(int looks) {
        if (looks < YIELDS_BEFORE_A_NAP) {
            Thread.yield();
        } else {
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    private boolean ringNext(long changesSeen) {
        Alarm alarm;
        synchronized (this) {
            if (changes != changesSeen || (alarm = next()) == null) {
                return false;
            }
            alarms.remove(alarm);
            now = Math.max(now, alarm.due);
            alarm.rung = true;
            if (alarm.kind != Kind.TASK) {
                floor = alarm.thread;
            }
            if (alarm.kind == Kind.WAIT) {
                alarm.thread.interrupt();
            }
        }
        if (alarm.kind == Kind.TASK) {
            alarm.task.run();
        } else {
            LockSupport.unpark(alarm.thread);
        }
        noteProgress();
        if (++idleAlarms > MOST_IDLE_ALARMS) {
            game.end("limit", "wall_seconds", alarm.thread.getStackTrace());
        }
        return true;
    }

    private void noteProgress() {
        if (progress != game.progress) {
            progress = game.progress;
            idleReadings = idleAlarms = 0;
        }
    }
}
