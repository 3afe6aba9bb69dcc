package dicegrade.harness;

import java.security.Provider;
import java.security.SecureRandom;
import java.security.SecureRandomParameters;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Stands in for Random and its relatives. Each draw tells the grader its bounds, and takes its answer. */
public class Dice extends Random implements RandomGenerator.SplittableGenerator, RandomGenerator.LeapableGenerator {
    private static final long serialVersionUID = 1;
    // The logistic curve of this scale is close to the normal one.
    private static final double GAUSSIAN_SCALE = 0.5875;

    // False while Random's own constructor, which calls setSeed, is running.
    private boolean constructed = true;
    String source = "Random";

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
        return new Dice();
    }

    public static Dice getInstanceStrong() {
        return new Dice();
    }

    public static Dice getInstance(String algorithm) {
        return new Dice();
    }

    public static Dice getInstance(String algorithm, String provider) {
        return new Dice();
    }

    public static Dice getInstance(String algorithm, Provider provider) {
        return new Dice();
    }

    public static Dice getInstance(String algorithm, SecureRandomParameters parameters) {
        return new Dice();
    }

    public static Dice getInstance(String algorithm, SecureRandomParameters parameters, String provider) {
        return new Dice();
    }

    public static Dice getInstance(String algorithm, SecureRandomParameters parameters, Provider provider) {
        return new Dice();
    }

    public static byte[] getSeed(int count) {
        return new Dice().generateSeed(count);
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
        if (!(bound > 0 && bound < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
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
    public double nextExponential() {
        return -Math.log(1 - nextDouble());
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) whole(0, 256);
        }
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
        requireRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    @Override
    public LongStream longs() {
        return LongStream.generate(this::nextLong);
    }

    @Override
    public LongStream longs(long size) {
        return longs().limit(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        requireRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(size);
    }

    @Override
    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }

    @Override
    public DoubleStream doubles(long size) {
        return doubles().limit(size);
    }

    @Override
    public DoubleStream doubles(double origin, double bound) {
        requireRange(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(size);
    }

    public DoubleStream equiDoubles(double left, double right, boolean withLeft, boolean withRight) {
        return doubles(left, right);
    }

    public static Random from(RandomGenerator generator) {
        return generator instanceof Random random ? random : new Dice();
    }

    private static void requireRange(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }

    // SecureRandom's own methods.

    public void setSeed(byte[] seed) {}

    public void reseed() {}

    public void reseed(SecureRandomParameters parameters) {}

    public void nextBytes(byte[] bytes, SecureRandomParameters parameters) {
        nextBytes(bytes);
    }

    public byte[] generateSeed(int count) {
        byte[] bytes = new byte[count];
        nextBytes(bytes);
        return bytes;
    }

    public String getAlgorithm() {
        return new SecureRandom().getAlgorithm();
    }

    public Provider getProvider() {
        return new SecureRandom().getProvider();
    }

    public SecureRandomParameters getParameters() {
        return null;
    }

    // Generators that split and jump. Every one of them draws from the grader, so any will do for another.

    @Override
    public Dice split() {
        Dice other = new Dice();
        other.source = source;
        return other;
    }

    @Override
    public Dice split(SplittableGenerator from) {
        return split();
    }

    @Override
    public Stream<SplittableGenerator> splits(SplittableGenerator from) {
        return Stream.generate(this::split);
    }

    @Override
    public Stream<SplittableGenerator> splits(long size, SplittableGenerator from) {
        return splits(from).limit(size);
    }

    @Override
    public Stream<SplittableGenerator> splits(long size) {
        return splits(size, this);
    }

    @Override
    public Stream<RandomGenerator> rngs() {
        return Stream.generate(this::split);
    }

    @Override
    public Stream<RandomGenerator> rngs(long size) {
        return rngs().limit(size);
    }

    @Override
    public Dice copy() {
        return split();
    }

    @Override
    public void jump() {}

    @Override
    public double jumpDistance() {
        return 0x1p64;
    }

    @Override
    public void leap() {}

    @Override
    public double leapDistance() {
        return 0x1p96;
    }
}
