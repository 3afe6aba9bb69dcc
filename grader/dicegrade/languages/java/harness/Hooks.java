package dicegrade.harness;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;

/** Where the program's calls to chance, time and exit are sent. languages/java/rewrite.py lists them. */
public final class Hooks {
    private Hooks() {}

    public static double random() {
        return Dice.real("Math.random");
    }

    /** One draw decides what stands at each place, which is all that a die or a coin needs. */
    public static void shuffle(List<?> list) {
        rotate("Collections.shuffle", list);
    }

    public static void shuffle(List<?> list, Random generator) {
        rotate("Random", list);
    }

    public static void shuffle(List<?> list, RandomGenerator generator) {
        rotate("Random", list);
    }

    public static RandomGenerator getDefault() {
        return Dice.current();
    }

    public static RandomGenerator of(String algorithm) {
        return Dice.current();
    }

    public static void exit(int status) {
        Game.current.exit();
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    public static void sleep(long millis) {
        Game.current.sleep(millis);
    }

    public static void sleep(long millis, int nanos) {
        sleep(millis);
    }

    public static void sleep(Duration duration) {
        sleep(duration.toMillis());
    }

    public static void sleep(TimeUnit unit, long count) {
        sleep(unit.toMillis(count));
    }

    public static long currentTimeMillis() {
        return Game.current.millis();
    }

    public static long nanoTime() {
        long millis = Game.current.millis();
        return millis * 1_000_000 + millis * 7_919 % 1_000_000;
    }

    public static Console console() {
        return new Console();
    }

    private static void rotate(String source, List<?> list) {
        if (list.size() > 1) {
            Collections.rotate(list, (int) -Dice.whole(source, 0, list.size()));
        }
    }
}
