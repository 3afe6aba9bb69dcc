package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** One run of the program from a fresh start, with the grader behind its keyboard and its dice. */
final class Game {
    static volatile Game current;
    // Given up when the program has filled the heap, so that there is room to say so.
    private static byte[] reserve = new byte[1 << 19];

    record Settings(
            String mainClass, boolean withFrames, long clock,
            long cpuMillis, long quietCpuMillis, long wallMillis, int threads, long outputBytes, int draws) {
        Settings(String[] words) {
            this(Wire.decode(words[1]), words[2].equals("1"), Long.parseLong(words[3]),
                    Long.parseLong(words[4]), Long.parseLong(words[5]), Long.parseLong(words[6]),
                    Integer.parseInt(words[7]), Long.parseLong(words[8]), Integer.parseInt(words[9]));
        }
    }

    /** Unwinds the program once its game is over. Few programs catch an Error. */
    private static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    /** An answer sent ahead. It is used only at its own site, if it names one. */
    private record Answer(int site, String key, double value) {}

    private static final int ANYWHERE = -1;
    private static final int MOST_UNWINDINGS = 50;
    private static final long CLOCK_TICK_MILLIS = 1;

    final Settings settings;
    final Keyboard keyboard = new Keyboard(this);
    volatile boolean waitingForGrader;
    /** Rises with each draw, read and print. */
    volatile long progress;
    private final Wire wire;
    private final Sites sites;
    private final ArrayDeque<Answer> keys = new ArrayDeque<>();
    private final ArrayDeque<Answer> values = new ArrayDeque<>();
    private volatile String ending;
    private long clock;
    private long printed;
    private int drawn;
    private int unwindings;

    Game(Wire wire, Sites sites, Settings settings) {
        this.wire = wire;
        this.sites = sites;
        this.settings = settings;
        this.clock = settings.clock();
    }

    void play(Map<String, byte[]> classes) {
        current = this;
        accept(wire.receive());
        PrintStream screen = new PrintStream(new Screen(), false, UTF_8);
        System.setOut(screen);
        System.setErr(screen);
        System.setIn(keyboard);
        boolean clean = new Watchdog(this).supervise(new Runnable() {
            @Override
            public void run() {
                runMain(new StudentLoader(classes));
            }
        });
        end("exit", "", null);
        synchronized (this) {
            wire.finish("end " + ending + (clean && reserve != null ? " clean" : " dirty"));
        }
    }

    boolean isOver() {
        return ending != null;
    }

    /** Records how the game ended. The first cause is the true one. */
    synchronized void end(String kind, String detail, StackTraceElement[] stack) {
        if (ending == null) {
            ending = kind + " " + Wire.encode(detail) + " " + Wire.encode(stack == null ? "" : Sites.frames(stack));
        }
    }

    void crash(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        Throwable cause = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
                ? thrown.getCause() : thrown;
        if (cause instanceof OutOfMemoryError) {
            boolean threads = String.valueOf(cause.getMessage()).contains("native thread");
            end("limit", threads ? "threads" : "memory_mb", cause.getStackTrace());
        } else if (!(cause instanceof Over)) {
            String message = cause.toString();
            end("crash", message.substring(0, Math.min(300, message.length())), cause.getStackTrace());
        }
    }

    void exit() {
        end("exit", "", null);
        throw over();
    }

    synchronized double draw(String kind, long low, long high, String source) {
        if (++drawn > settings.draws()) {
            overLimit("draws");
        }
        return answer(values, kind, low, high, source).value();
    }

    /** The next typed line, or null at the end of input. */
    synchronized String read() {
        return answer(keys, Sites.READ, 0, 0, "keyboard").key();
    }

    synchronized void seeded(long seed) {
        if (ending == null && drawn <= settings.draws()) {
            wire.event("seed " + sites.at("whole", 0, 0, "seed", true).number() + " " + seed + " " + clock);
        }
    }

    /** The clock moves only when it is read or slept on, so a busy machine changes nothing. */
    synchronized long millis() {
        return clock += CLOCK_TICK_MILLIS;
    }

    synchronized void sleep(long millis) {
        if (ending != null) {
            throw over();
        }
        clock += millis;
    }

    private Answer answer(ArrayDeque<Answer> ready, String kind, long low, long high, String source) {
        if (ending != null) {
            throw over();
        }
        Sites.Site site = sites.at(kind, low, high, source, settings.withFrames());
        Answer next = ready.peek();
        if (next == null || (next.site() != ANYWHERE && next.site() != site.number())) {
            waitingForGrader = true;
            wire.finish("ask " + site.number());
            accept(wire.receive());
            waitingForGrader = false;
            if (ready.isEmpty()) {
                end("stopped", "", null);
                throw over();
            }
        }
        progress++;
        wire.print(site.event(), 0, site.event().length);
        return ready.remove();
    }

    private void accept(String line) {
        if (line == null) {
            Runtime.getRuntime().halt(1);
        }
        keys.clear();
        values.clear();
        Map<String, Answer> parsed = new HashMap<>();
        for (String word : line.isEmpty() ? new String[0] : line.split(" ")) {
            Answer answer = parsed.get(word);
            if (answer == null) {
                parsed.put(word, answer = parse(word));
            }
            (word.charAt(0) == 'k' ? keys : values).add(answer);
        }
    }

    /** "k3:Ug==" is the key R for site 3, "k3:!" the end of input, and "v-1:0.5" a value for any site. */
    private static Answer parse(String word) {
        int colon = word.indexOf(':');
        int site = Integer.parseInt(word, 1, colon, 10);
        String text = word.substring(colon + 1);
        if (word.charAt(0) == 'k') {
            return new Answer(site, text.equals("!") ? null : Wire.decode(text), 0);
        }
        return new Answer(site, null, Double.parseDouble(text));
    }

    private void overLimit(String name) {
        end("limit", name, new Throwable().getStackTrace());
    }

    private Over over() {
        // A program that swallows every Error would spin, so it is parked for good.
        if (++unwindings > MOST_UNWINDINGS) {
            while (true) {
                pause();
            }
        }
        return new Over();
    }

    private void pause() {
        try {
            if (Thread.holdsLock(this)) {
                wait();
            } else {
                LockSupport.park();
            }
        } catch (InterruptedException stillOver) {
            // Nothing may wake it.
        }
    }

    /** Starts `main` as Java 25 would, so that the JDK in use changes no grade. */
    private void runMain(ClassLoader loader) {
        try {
            Class<?> type = Class.forName(settings.mainClass(), true, loader);
            Method main;
            try {
                main = type.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException takesNoArguments) {
                main = type.getDeclaredMethod("main");
            }
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            crash(thrown.getCause());
        } catch (Throwable thrown) {
            crash(thrown);
        }
    }

    private final class Screen extends OutputStream {
        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            synchronized (Game.this) {
                if (ending == null && (printed += length) > settings.outputBytes()) {
                    overLimit("output_kb");
                }
                if (ending != null) {
                    throw over();
                }
                progress++;
                wire.print(bytes, offset, length);
            }
        }
    }

    /** A new loader for each game resets the program's static fields. */
    private static final class StudentLoader extends ClassLoader {
        private final Map<String, byte[]> classes;

        StudentLoader(Map<String, byte[]> classes) {
            super(Sites.STUDENT_LOADER, Game.class.getClassLoader());
            this.classes = classes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = name.startsWith("dicegrade.") ? null : classes.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }
}
