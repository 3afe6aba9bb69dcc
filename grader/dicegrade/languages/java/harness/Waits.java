package dicegrade.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;

/** Every way of pausing, in the game's time. An instance method's object comes first. */
public final class Waits {
    private Waits() {}

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        time().sleep(millis(millis, nanos));
    }

    public static void sleep(Duration duration) throws InterruptedException {
        if (!duration.isNegative()) {
            sleep(millis(duration));
        }
    }

    public static void sleep(TimeUnit unit, long count) throws InterruptedException {
        if (count > 0) {
            sleep(millis(count, unit));
        }
    }

    public static void yield() {
        time().read();
    }

    public static void onSpinWait() {
        time().read();
    }

    public static void parkNanos(long nanos) throws Exception {
        parkNanos(Waits.class, nanos);
    }

    public static void parkNanos(Object blocker, long nanos) throws Exception {
        // Others may unpark it, and so may the keeper: it could not tell which. So it sleeps its time out.
        try {
            sleep(NANOSECONDS, nanos);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public static void parkUntil(long deadline) throws Exception {
        parkUntil(Waits.class, deadline);
    }

    public static void parkUntil(Object blocker, long deadline) throws Exception {
        parkNanos(blocker, TimeUnit.MILLISECONDS.toNanos(deadline - time().now()));
    }

    public static void wait(Object monitor, long millis) throws Exception {
        wait(monitor, millis, 0);
    }

    public static void wait(Object monitor, long millis, int nanos) throws Exception {
        long length = millis(millis, nanos);
        if (length == 0 || !Thread.holdsLock(monitor)) {
            monitor.wait();
        } else if (time().isAlone()) {
            time().sleep(length);
        } else {
            time().within(length, null, left -> {
                NANOSECONDS.timedWait(monitor, left);
                return null;
            });
        }
    }

    public static void timedWait(TimeUnit unit, Object monitor, long count) throws Exception {
        if (count > 0) {
            wait(monitor, millis(count, unit));
        }
    }

    public static void join(Thread thread) throws Exception {
        join(thread, 0);
    }

    public static void join(Thread thread, long millis) throws Exception {
        join(thread, millis, 0);
    }

    public static void join(Thread thread, long millis, int nanos) throws Exception {
        long length = millis(millis, nanos);
        time().within(length == 0 ? Timeline.NEVER : length, thread, left -> {
            if (left > 0) {
                thread.join();
            }
            return null;
        });
    }

    public static boolean join(Thread thread, Duration duration) throws Exception {
        if (thread.getState() == Thread.State.NEW) {
            throw new IllegalThreadStateException("Thread not started");
        }
        timedJoin(TimeUnit.MILLISECONDS, thread, millis(duration));
        return !thread.isAlive();
    }

    public static void timedJoin(TimeUnit unit, Thread thread, long count) throws Exception {
        if (count > 0) {
            join(thread, millis(count, unit));
        }
    }

    /** Whether it has ended yet must not depend on which thread the system ran first. */
    public static boolean isAlive(Thread thread) {
        time().read();
        return thread.isAlive();
    }

    public static boolean isDone(Future<?> future) {
        time().read();
        return future.isDone();
    }

    public static Object get(Future<?> future, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> future.get(left, NANOSECONDS));
    }

    public static Object poll(BlockingQueue<?> queue, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> queue.poll(left, NANOSECONDS));
    }

    public static boolean offer(BlockingQueue<Object> queue, Object item, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> queue.offer(item, left, NANOSECONDS));
    }

    public static boolean await(CountDownLatch latch, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> latch.await(left, NANOSECONDS));
    }

    public static boolean await(Condition condition, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> condition.await(left, NANOSECONDS));
    }

    public static long awaitNanos(Condition condition, long nanos) throws Exception {
        long start = time().now();
        await(condition, nanos, NANOSECONDS);
        return nanos - TimeUnit.MILLISECONDS.toNanos(time().now() - start);
    }

    public static boolean tryAcquire(Semaphore semaphore, long count, TimeUnit unit) throws Exception {
        return tryAcquire(semaphore, 1, count, unit);
    }

    public static boolean tryAcquire(Semaphore semaphore, int permits, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> semaphore.tryAcquire(permits, left, NANOSECONDS));
    }

    public static boolean tryLock(Lock lock, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> lock.tryLock(left, NANOSECONDS));
    }

    public static boolean awaitTermination(ExecutorService pool, long count, TimeUnit unit) throws Exception {
        return within(count, unit, left -> pool.awaitTermination(left, NANOSECONDS));
    }

    /** Rounded up, so that a short pause is still one. */
    static long millis(long count, TimeUnit unit) {
        long millis = unit.toMillis(count);
        return millis + (millis < Timeline.NEVER && unit.convert(millis, TimeUnit.MILLISECONDS) < count ? 1 : 0);
    }

    private static long millis(Duration duration) {
        return millis(NANOSECONDS.convert(duration), NANOSECONDS);
    }

    private static long millis(long millis, int nanos) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (nanos < 0 || nanos > 999_999) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        return millis + (nanos > 0 && millis < Timeline.NEVER ? 1 : 0);
    }

    private static <T> T within(long count, TimeUnit unit, Timeline.Wait<T> wait) throws Exception {
        return time().within(millis(count, unit), null, wait);
    }

    private static Timeline time() {
        return Game.current.time;
    }
}
