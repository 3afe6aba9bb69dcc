package dicegrade.harness;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Thread pools that keep the game's time, and end with the game. */
public final class Pools {
    /** How long an idle thread lingers, where the real one would end by itself in the end. */
    static final long IDLE_MILLIS = 20;

    private Pools() {}

    public static ExecutorService newFixedThreadPool(int threads) {
        return endingWithTheGame(Executors.newFixedThreadPool(threads));
    }

    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
        return endingWithTheGame(Executors.newFixedThreadPool(threads, factory));
    }

    public static ExecutorService newSingleThreadExecutor() {
        return newFixedThreadPool(1);
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return newFixedThreadPool(1, factory);
    }

    public static ExecutorService newCachedThreadPool() {
        return newCachedThreadPool(Executors.defaultThreadFactory());
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        ThreadPoolExecutor pool = (ThreadPoolExecutor) Executors.newCachedThreadPool(factory);
        pool.setKeepAliveTime(IDLE_MILLIS, TimeUnit.MILLISECONDS);
        return endingWithTheGame(pool);
    }

    public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return newCachedThreadPool(Pools::daemon);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int threads) {
        return new Scheduler(threads);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int threads, ThreadFactory factory) {
        return new Scheduler(threads, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return new Scheduler(1);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new Scheduler(1, factory);
    }

    public static Thread startVirtualThread(Runnable task) {
        Thread thread = daemon(task);
        thread.start();
        return thread;
    }

    public static CompletableFuture<Void> runAsync(Runnable task) {
        return CompletableFuture.runAsync(task, Pools::startVirtualThread);
    }

    public static <T> CompletableFuture<T> supplyAsync(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Pools::startVirtualThread);
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return delayedExecutor(delay, unit, Runnable::run);
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        return task -> startVirtualThread(() -> {
            Game.current.time.pause(Waits.millis(Math.max(0, delay), unit));
            executor.execute(task);
        });
    }

    static <T extends ExecutorService> T endingWithTheGame(T pool) {
        Game.current.threads.pools.add(pool);
        return pool;
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(Game.current.threads, task);
        thread.setDaemon(true);
        return thread;
    }
}
