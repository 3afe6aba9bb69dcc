package dicegrade.harness;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Numbers the places at which the program draws or reads, and describes each to the grader once. */
final class Sites {
    static final String STUDENT_LOADER = "student";
    static final String READ = "read";
    private static final int MOST_FRAMES = 8;

    /** {@code event} is the message that says that it was used. */
    record Site(int number, byte[] event, String kind, long low, long high, String source) {}

    private final Map<String, Site> known = new HashMap<>();
    private final Wire wire;
    private Site last;

    Sites(Wire wire) {
        this.wire = wire;
    }

    Site at(String kind, long low, long high, String source, boolean withFrames) {
        // Most draws are like the one before, and interpreted code is slow to build a String.
        if (!withFrames && last != null && last.low() == low && last.high() == high && last.source() == source
                && last.kind() == kind) {
            return last;
        }
        String what = kind + " " + low + " " + high + " " + source;
        String description = withFrames ? what + "\n" + frames(new Throwable().getStackTrace()) : what;
        Site site = known.get(description);
        if (site == null) {
            site = new Site(known.size(), wire.marked(Integer.toString(known.size())), kind, low, high, source);
            known.put(description, site);
            wire.event("site " + site.number() + " " + Wire.encode(description));
        }
        last = withFrames || kind == READ ? last : site;
        return site;
    }

    /** The student's frames up to the first recursion, so that a game has few sites however deep it goes. */
    static String frames(StackTraceElement[] stack) {
        StringBuilder text = new StringBuilder();
        Set<String> seen = new HashSet<>();
        for (StackTraceElement frame : stack) {
            if (STUDENT_LOADER.equals(frame.getClassLoaderName())) {
                String method = frame.getClassName() + "." + frame.getMethodName();
                if (!seen.add(method) || seen.size() > MOST_FRAMES) {
                    break;
                }
                text.append(method).append('\t').append(frame.getFileName()).append('\t');
                text.append(frame.getLineNumber()).append('\n');
            }
        }
        return text.toString();
    }
}
