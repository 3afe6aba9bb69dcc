package dicegrade.harness;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Swing's thread, for a program that plays at the console from there. The real one would outlive the game. */
public final class EventThread {
    private static final String NAME = "AWT-EventQueue-0";
    private static Game game;
    private static ThreadPoolExecutor queue;

    private EventThread() {}

    public static void invokeLater(Runnable task) {
        queue().execute(task);
    }

    public static void invokeAndWait(Runnable task) throws InterruptedException, InvocationTargetException {
        try {
            queue().submit(task).get();
        } catch (ExecutionException thrown) {
            throw new InvocationTargetException(thrown.getCause());
        }
    }

    public static boolean isDispatchThread() {
        return Thread.currentThread().getName().equals(NAME);
    }

    public static boolean isEventDispatchThread() {
        return isDispatchThread();
    }

    /** Its events would come by the real clock, and on the real thread. */
    public static void start(javax.swing.Timer timer) {
        Game.current.obstacle("gap", "javax.swing.Timer", new Throwable().getStackTrace());
        Game.current.halt();
    }

    private static synchronized ThreadPoolExecutor queue() {
        if (game != Game.current) {
            game = Game.current;
            queue = Pools.endingWithTheGame(new ThreadPoolExecutor(
                    0, 1, Pools.IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), EventThread::thread));
        }
        return queue;
    }

    private static Thread thread(Runnable work) {
        Thread thread = new Thread(game.threads, work, NAME);
        thread.setDaemon(false);
        return thread;
    }
}
