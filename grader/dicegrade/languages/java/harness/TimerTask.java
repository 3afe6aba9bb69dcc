package dicegrade.harness;

import java.util.concurrent.Future;

/** Stands in for java.util.TimerTask. */
public abstract class TimerTask implements Runnable {
    volatile Future<?> future;
    volatile boolean cancelled;
    private volatile long lastRun;

    protected TimerTask() {}

    @Override
    public abstract void run();

    public boolean cancel() {
        cancelled = true;
        return future != null && future.cancel(false);
    }

    public long scheduledExecutionTime() {
        return lastRun;
    }

    final void runNow() {
        lastRun = Game.current.time.now();
        run();
    }
}
