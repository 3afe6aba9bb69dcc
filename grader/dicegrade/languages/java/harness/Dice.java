package dicegrade.harness;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for Random and its relatives. Each draw tells the grader its bounds, and takes its answer. */
public class Dice extends Random {
    private static final long serialVersionUID = 1;
    private static final Dice SHARED = new Dice();
    // The logistic curve of this scale is close to the normal one.
    private static final double GAUSSIAN_SCALE = 0.5875;

    // False while Random's own constructor, which calls setSeed, is running.
    private boolean constructed = true;
    private String source = "Random";

    public Dice() {
        super(0);
    }

    public Dice(long seed) {
        super(0);
        setSeed(seed);
    }

    /** SecureRandom's bytes add to its own entropy. */
    public Dice(byte[] seed) {
        super(0);
    }

    public static Dice current() {
        return SHARED;
    }

    public static Dice getInstanceStrong() {
        return SHARED;
    }

    public static Dice getInstance(String algorithm) {
        return SHARED;
    }

    static long whole(String source, long low, long high) {
        if (low >= high) {
            throw new IllegalArgumentException(low == 0 ? "bound must be positive" : "bound must be greater than origin");
        }
        long value = (long) Game.current.draw("whole", low, high, source);
        return Math.max(low, Math.min(high - 1, value));
    }

    static double real(String source) {
        return Math.max(0, Math.min(0.9999999, Game.current.draw("real", 0, 0, source)));
    }

    private long whole(long low, long high) {
        return whole(source, low, high);
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (constructed) {
            source = "Random(seed)";
            Game.current.seeded(seed);
        }
    }

    @Override
    protected int next(int bits) {
        return (int) whole(0, 1L << bits);
    }

    @Override
    public int nextInt() {
        return (int) whole(Integer.MIN_VALUE, 1L << 31);
    }

    @Override
    public int nextInt(int bound) {
        return (int) whole(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) whole(origin, bound);
    }

    @Override
    public long nextLong() {
        return whole(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    @Override
    public long nextLong(long bound) {
        return whole(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return whole(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return whole(0, 2) == 1;
    }

    @Override
    public double nextDouble() {
        return real(source);
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble() * bound;
    }

    @Override
    public double nextDouble(double origin, double bound) {
        return origin + nextDouble(bound - origin);
    }

    @Override
    public float nextFloat() {
        return (float) nextDouble();
    }

    @Override
    public float nextFloat(float bound) {
        return (float) nextDouble(bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        return (float) nextDouble(origin, bound);
    }

    @Override
    public double nextGaussian() {
        double chance = Math.max(1e-7, nextDouble());
        return GAUSSIAN_SCALE * Math.log(chance / (1 - chance));
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        return mean + deviation * nextGaussian();
    }

    @Override
    public IntStream ints() {
        return IntStream.generate(this::nextInt);
    }

    @Override
    public IntStream ints(long size) {
        return ints().limit(size);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(size);
    }

    @Override
    public DoubleStream doubles(double origin, double bound) {
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(size);
    }
}
