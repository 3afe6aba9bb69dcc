package dicegrade.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** The ways to chance that do not start with `new`. */
public final class Chance {
    private static final int PACK = 52;

    private Chance() {}

    public static double random() {
        return Dice.real("Math.random");
    }

    public static void shuffle(List<?> list) {
        shuffle(list, "Collections.shuffle");
    }

    public static void shuffle(List<?> list, Random generator) {
        shuffle(list, (RandomGenerator) generator);
    }

    public static void shuffle(List<?> list, RandomGenerator generator) {
        shuffle(list, generator instanceof Dice dice ? dice.source : "Random");
    }

    public static RandomGenerator getDefault() {
        return new Dice();
    }

    public static RandomGenerator ofRandomGenerator(String algorithm) {
        return create(RandomGeneratorFactory.of(algorithm));
    }

    public static RandomGenerator.StreamableGenerator ofStreamableGenerator(String algorithm) {
        return new Dice();
    }

    public static RandomGenerator.SplittableGenerator ofSplittableGenerator(String algorithm) {
        return new Dice();
    }

    public static RandomGenerator.JumpableGenerator ofJumpableGenerator(String algorithm) {
        return new Dice();
    }

    public static RandomGenerator.LeapableGenerator ofLeapableGenerator(String algorithm) {
        return new Dice();
    }

    public static RandomGenerator create(RandomGeneratorFactory<?> factory) {
        return new Dice();
    }

    public static RandomGenerator create(RandomGeneratorFactory<?> factory, long seed) {
        return new Dice(seed);
    }

    public static RandomGenerator create(RandomGeneratorFactory<?> factory, byte[] seed) {
        return new Dice(seed);
    }

    /**
     * One draw turns the items round, from the order in which they were first shuffled. So each is as likely as
     * any other at each place, which is what a die or a coin needs, and the last shuffle has no say in this one.
     */
    private static <T> void shuffle(List<T> list, String source) {
        if (list.size() < 2) {
            return;
        }
        if (Game.current.settings.dealsPacks() && list.size() % PACK == 0) {
            // A pack of cards needs more: a draw for each place, so that the grader can ask for any order.
            for (int place = 0; place < list.size() - 1; place++) {
                Collections.swap(list, place, place + (int) Dice.whole(source, 0, list.size() - place));
            }
            return;
        }
        int turn = (int) Dice.whole(source, 0, list.size());
        Map<Object, Integer> counts = new HashMap<>();
        for (T item : list) {
            counts.put(item, counts.getOrDefault(item, 0) + 1);
        }
        Game.current.firstOrders.putIfAbsent(counts, new ArrayList<>(list));
        List<T> left = new ArrayList<>(list);
        List<T> order = new ArrayList<>();
        for (Object item : Game.current.firstOrders.get(counts)) {
            order.add(left.remove(Math.max(0, left.indexOf(item))));
        }
        Collections.rotate(order, -turn);
        ListIterator<T> places = list.listIterator();
        for (T item : order) {
            places.next();
            places.set(item);
        }
    }
}
