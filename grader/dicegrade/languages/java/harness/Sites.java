package dicegrade.harness;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers the places at which the program draws or reads, and describes each to the grader once. */
final class Sites {
    private static final int MOST_FRAMES = 8;
    private static final int MOST_VISITS = 24;
    private static final Field RAW_STACK = rawStackField();

    /** {@code event} is the message that says that it was used. */
    record Site(int number, byte[] event) {}

    /** A stack seen in this game, as the JVM holds it. Comparing that is far quicker than naming its frames. */
    private record Visit(Request request, Object[] stack, Site site) {}

    /** What is asked for, with the sites that have asked for it by their calls. */
    final class Request {
        final boolean isRead;
        private final String kind;
        private final long low;
        private final long high;
        private final String source;
        private final Map<List<StackTraceElement>, Site> byCalls = new HashMap<>();
        private Site anywhere;

        private Request(String kind, long low, long high, String source) {
            this.isRead = kind.equals("read");
            this.kind = kind;
            this.low = low;
            this.high = high;
            this.source = source;
        }

        /** One site for the whole program, which spares a walk of the stack. */
        Site anywhere() {
            return anywhere != null ? anywhere : (anywhere = site(this, ""));
        }

        Site here() {
            Throwable now = new Throwable();
            Thread main = Game.current.threads.main;
            if (main != Thread.currentThread() && main.getState() != Thread.State.RUNNABLE) {
                // A helper thread acts for whatever part of the program waits for it.
                List<StackTraceElement> calls = studentCalls(now.getStackTrace());
                calls.addAll(studentCalls(main.getStackTrace()));
                return at(calls);
            }
            Object[] stack = rawStackOf(now);
            for (Visit visit : visits) {
                if (visit.request == this && Arrays.deepEquals(visit.stack, stack)) {
                    return visit.site;
                }
            }
            Site site = at(studentCalls(now.getStackTrace()));
            if (stack != null && visits.size() < MOST_VISITS) {
                visits.add(new Visit(this, stack, site));
            }
            return site;
        }

        private Site at(List<StackTraceElement> calls) {
            Site site = byCalls.get(calls);
            if (site == null) {
                byCalls.put(calls, site = site(this, "\n" + frames(calls)));
            }
            return site;
        }
    }

    final Request read = new Request("read", 0, 0, "keyboard");
    private final Map<String, Request> draws = new HashMap<>();
    private final Map<String, Site> known = new HashMap<>();
    private final List<Visit> visits = new ArrayList<>();
    private final Wire wire;
    private Request last = read;

    Sites(Wire wire) {
        this.wire = wire;
    }

    void startGame() {
        visits.clear();
    }

    Request draw(String kind, long low, long high, String source) {
        // Most draws are like the one before. The strings are constants, so == will do.
        if (last.kind != kind || last.low != low || last.high != high || last.source != source) {
            String name = name(kind, low, high, source);
            if ((last = draws.get(name)) == null) {
                draws.put(name, last = new Request(kind, low, high, source));
            }
        }
        return last;
    }

    static String frames(StackTraceElement[] stack) {
        return frames(studentCalls(stack));
    }

    private Site site(Request request, String frames) {
        String description = name(request.kind, request.low, request.high, request.source) + frames;
        Site site = known.get(description);
        if (site == null) {
            site = new Site(known.size(), wire.marked(Integer.toString(known.size())));
            known.put(description, site);
            wire.event("site " + site.number() + " " + Wire.encode(description));
        }
        return site;
    }

    private static Field rawStackField() {
        try {
            Field field = Throwable.class.getDeclaredField("backtrace");
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException | RuntimeException notInThisJdk) {
            return null;
        }
    }

    /** Null where the JDK does not show it. */
    private static Object[] rawStackOf(Throwable thrown) {
        try {
            return RAW_STACK != null && RAW_STACK.get(thrown) instanceof Object[] stack ? stack : null;
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    private static String name(String kind, long low, long high, String source) {
        return kind + " " + low + " " + high + " " + source;
    }

    private static List<StackTraceElement> studentCalls(StackTraceElement[] stack) {
        List<StackTraceElement> calls = new ArrayList<>();
        for (int i = 0; i < stack.length && calls.size() < MOST_FRAMES; i++) {
            // A proxy has no source, and another name in every game.
            if (StudentLoader.NAME.equals(stack[i].getClassLoaderName()) && stack[i].getFileName() != null) {
                calls.add(stack[i]);
            }
        }
        return calls;
    }

    /** It stops at the first recursion, so that a game has few sites however deep it goes. */
    private static String frames(List<StackTraceElement> calls) {
        StringBuilder text = new StringBuilder();
        Set<String> seen = new HashSet<>();
        for (StackTraceElement call : calls) {
            String method = call.getClassName() + "." + call.getMethodName();
            if (!seen.add(method)) {
                break;
            }
            text.append(method).append('\t').append(call.getFileName()).append('\t');
            text.append(call.getLineNumber()).append('\n');
        }
        return text.toString();
    }
}
