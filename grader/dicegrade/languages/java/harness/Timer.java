package dicegrade.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Date;

/** Stands in for java.util.Timer. */
public class Timer {
    private final Scheduler scheduler;

    public Timer() {
        this(false);
    }

    public Timer(boolean daemon) {
        this("Timer-0", daemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean daemon) {
        scheduler = new Scheduler(1, work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(daemon);
            return thread;
        });
        // A real timer's thread ends when it has no tasks and has been collected.
        scheduler.setKeepAliveTime(Pools.IDLE_MILLIS, MILLISECONDS);
        scheduler.allowCoreThreadTimeOut(true);
        scheduler.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    public void schedule(TimerTask task, long delay) {
        claim(task, delay, 1);
        task.future = scheduler.schedule(task::runNow, delay, MILLISECONDS);
    }

    public void schedule(TimerTask task, Date time) {
        schedule(task, until(time));
    }

    public void schedule(TimerTask task, long delay, long period) {
        claim(task, delay, period);
        task.future = scheduler.scheduleWithFixedDelay(task::runNow, delay, period, MILLISECONDS);
    }

    public void schedule(TimerTask task, Date first, long period) {
        schedule(task, until(first), period);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        claim(task, delay, period);
        task.future = scheduler.scheduleAtFixedRate(task::runNow, delay, period, MILLISECONDS);
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        scheduleAtFixedRate(task, until(first), period);
    }

    public void cancel() {
        scheduler.shutdown();
    }

    /** Cancelled tasks have left the queue already. */
    public int purge() {
        return 0;
    }

    private void claim(TimerTask task, long delay, long period) {
        if (delay < 0 || period <= 0) {
            throw new IllegalArgumentException(delay < 0 ? "Negative delay." : "Non-positive period.");
        }
        if (scheduler.isShutdown()) {
            throw new IllegalStateException("Timer already cancelled.");
        }
        if (task.future != null || task.cancelled) {
            throw new IllegalStateException("Task already scheduled or cancelled");
        }
    }

    private static long until(Date time) {
        return Math.max(0, time.getTime() - Game.current.time.now());
    }
}
