package dicegrade.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** A ScheduledThreadPoolExecutor whose tasks fall due by the game's clock. */
public class Scheduler extends ScheduledThreadPoolExecutor {
    private record Times(long delay, long period, boolean fixedRate) {}

    // The superclass tells decorateTask nothing of them.
    private static final ThreadLocal<Times> TIMES = new ThreadLocal<>();
    private final Timeline time = Game.current.time;
    private final AtomicLong count = new AtomicLong();

    {
        Pools.endingWithTheGame(this);
    }

    public Scheduler(int threads) {
        super(threads);
    }

    public Scheduler(int threads, ThreadFactory factory) {
        super(threads, factory);
    }

    public Scheduler(int threads, RejectedExecutionHandler handler) {
        super(threads, handler);
    }

    public Scheduler(int threads, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(threads, factory, handler);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return with(delay, 0, unit, false, () -> super.schedule(task, delay, unit));
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return with(delay, 0, unit, false, () -> super.schedule(task, delay, unit));
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return with(delay, period, unit, true, () -> super.scheduleAtFixedRate(task, delay, period, unit));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long period, TimeUnit unit) {
        return with(delay, period, unit, false, () -> super.scheduleWithFixedDelay(task, delay, period, unit));
    }

    @Override
    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task, RunnableScheduledFuture<V> real) {
        return new Task<>(real, TIMES.get());
    }

    @Override
    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> task, RunnableScheduledFuture<V> real) {
        return new Task<>(real, TIMES.get());
    }

    private static <T> T with(long delay, long period, TimeUnit unit, boolean fixedRate, Supplier<T> scheduling) {
        TIMES.set(new Times(Waits.millis(Math.max(0, delay), unit), Waits.millis(period, unit), fixedRate));
        return scheduling.get();
    }

    /** It stays out of the workers' reach until its alarm rings. */
    private final class Task<V> implements RunnableScheduledFuture<V> {
        private final RunnableScheduledFuture<V> real;
        private final Times times;
        private final long number = count.incrementAndGet();
        private volatile long due;
        private volatile boolean ready;
        private volatile Timeline.Alarm alarm;

        Task(RunnableScheduledFuture<V> real, Times times) {
            this.real = real;
            this.times = times;
            await(time.after(times.delay()));
        }

        private void await(long moment) {
            due = moment;
            alarm = time.at(moment, () -> {
                // The queue wakes a worker for a task that has newly come to its head.
                if (getQueue().remove(this)) {
                    ready = true;
                    getQueue().add(this);
                }
            });
        }

        @Override
        public void run() {
            ready = !isPeriodic();
            real.run();
            if (!isDone()) {
                await(times.fixedRate() ? due + times.period() : time.after(times.period()));
            }
        }

        @Override
        public long getDelay(TimeUnit unit) {
            boolean forWorker = unit == TimeUnit.NANOSECONDS && !ready;
            return forWorker ? TimeUnit.DAYS.toNanos(1) : unit.convert(due - time.now(), MILLISECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            Task<?> task = (Task<?>) other;
            if (ready != task.ready) {
                return ready ? -1 : 1;
            }
            return Long.compare(number, task.number);
        }

        @Override
        public boolean cancel(boolean interrupt) {
            time.cancel(alarm);
            boolean cancelled = real.cancel(interrupt);
            remove(this);
            return cancelled;
        }

        @Override
        public boolean isPeriodic() {
            return real.isPeriodic();
        }

        @Override
        public boolean isCancelled() {
            return real.isCancelled();
        }

        @Override
        public boolean isDone() {
            return real.isDone();
        }

        @Override
        public V get() throws InterruptedException, ExecutionException {
            return real.get();
        }

        @Override
        public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
            return real.get(timeout, unit);
        }
    }
}
