package dicegrade.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Tells whether none of a game's threads can go on until time passes. It never judges by real time. */
final class Stillness {
    // CPU time with no draw, read or print after which a thread is taken to spin until another acts.
    private static final long NANOS_SPINNING_IN_OWN_CODE = 1_000_000;
    private static final long NANOS_SPINNING_ANYWHERE = 200_000_000;
    private static final int LOOKS_BETWEEN_MEASURES = 60;

    private final Game game;
    private final Watchdog threads;
    private Thread runner;
    private long progress;
    private long cpuAtProgress;
    private int looks;
    private boolean spinning;

    Stillness(Game game, Watchdog threads) {
        this.game = game;
        this.threads = threads;
    }

    boolean holds(List<Timeline.Alarm> alarms) {
        long before = game.progress;
        List<Thread> all = threads.all();
        List<Thread> others = new ArrayList<>(all);
        for (Timeline.Alarm alarm : alarms) {
            if (alarm.kind != Timeline.Kind.TASK && (alarm.kind != Timeline.Kind.WAIT || alarm.awaited != null)) {
                others.remove(alarm.thread);
            }
        }
        // Each may wake the one that was looked at before it.
        for (int round = 0; round < others.size(); round++) {
            for (Thread thread : others) {
                if (!waits(thread)) {
                    return false;
                }
            }
        }
        for (Timeline.Alarm alarm : alarms) {
            boolean interruptible = alarm.kind == Timeline.Kind.SLEEP || alarm.kind == Timeline.Kind.WAIT;
            if (interruptible && alarm.thread.isInterrupted() || alarm.awaited != null && !all.contains(alarm.awaited)) {
                return false;
            }
        }
        threads.checkNumberOf(all);
        return before == game.progress && all.equals(threads.all());
    }

    private boolean waits(Thread thread) {
        Thread.State state = thread.getState();
        if (state == Thread.State.RUNNABLE) {
            return spins(thread);
        }
        ThreadInfo info = bean().getThreadInfo(idOf(thread));
        if (info == null) {
            return state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING; // a virtual thread
        }
        if (info.getThreadState() != state || state == Thread.State.TERMINATED) {
            return false;
        }
        if (state == Thread.State.BLOCKED) {
            return info.getLockOwnerId() != -1;
        }
        Object blocker = LockSupport.getBlocker(thread);
        if (blocker == null) {
            return !thread.isInterrupted() && thread.getState() == state;
        }
        return !(blocker instanceof Timeline) && parksAgain(thread, info.getWaitedCount());
    }

    /**
     * A thread that has been unparked shows as waiting until it gets a core. So it is woken, as a parked
     * thread must always expect, and watched until it has found nothing to do.
     */
    private boolean parksAgain(Thread thread, long waitsBefore) {
        LockSupport.unpark(thread);
        for (int looks = 0; !game.isOver(); looks++) {
            Timeline.giveWay(looks);
            ThreadInfo info = bean().getThreadInfo(idOf(thread));
            if (info == null || info.getThreadState() == Thread.State.BLOCKED) {
                return false;
            }
            if (info.getThreadState() == Thread.State.RUNNABLE && spins(thread)) {
                return false;
            }
            if (info.getWaitedCount() > waitsBefore && info.getThreadState() != Thread.State.RUNNABLE) {
                return !thread.isInterrupted();
            }
        }
        return false;
    }

    private boolean spins(Thread thread) {
        if (thread != runner || progress != game.progress) {
            runner = thread;
            progress = game.progress;
            cpuAtProgress = -1;
            looks = 0;
            spinning = false;
        }
        if (++looks > LOOKS_BETWEEN_MEASURES) {
            long cpu = bean().getThreadCpuTime(idOf(thread));
            cpuAtProgress = cpuAtProgress < 0 ? cpu : cpuAtProgress;
            long spent = cpu - cpuAtProgress;
            spinning = spent > NANOS_SPINNING_ANYWHERE || spent > NANOS_SPINNING_IN_OWN_CODE && isInOwnCode(thread);
        }
        return spinning;
    }

    private static boolean isInOwnCode(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        return stack.length > 0 && StudentLoader.NAME.equals(stack[0].getClassLoaderName());
    }

    private static ThreadMXBean bean() {
        return ManagementFactory.getThreadMXBean();
    }

    @SuppressWarnings("deprecation") // Java 17 has no threadId().
    static long idOf(Thread thread) {
        return thread.getId();
    }
}
