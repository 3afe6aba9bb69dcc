package dicegrade.harness;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Numbers the places at which the program draws or reads, and describes each to the grader once. */
final class Sites {
    static final String STUDENT_LOADER = "student";
    private static final int MOST_FRAMES = 8;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final Wire wire;

    Sites(Wire wire) {
        this.wire = wire;
    }

    int number(String what, boolean withFrames) {
        String description = withFrames ? what + "\n" + frames(new Throwable().getStackTrace()) : what;
        Integer number = numbers.get(description);
        if (number == null) {
            number = numbers.size();
            numbers.put(description, number);
            wire.event("site " + number + " " + Wire.encode(description));
        }
        return number;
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
