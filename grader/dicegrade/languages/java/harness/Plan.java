package dicegrade.harness;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/**
 * The answers that the grader sent ahead. The message lists each distinct answer once, and then their
 * order: "k3:Ug== v-1:0.5 /0,1,1," is the key R for site 3, and twice a value for any site. "k3:!" is
 * the end of input.
 */
final class Plan {
    private static final int ANYWHERE = -1;
    private static final int MOST_KNOWN = 1_000;
    // A few answers come over and over, and reading a fraction is slow.
    private static final Map<String, Answer> KNOWN = new HashMap<>();

    record Answer(boolean isKey, int site, String key, double value) {
        boolean fits(int number) {
            return site == ANYWHERE || site == number;
        }
    }

    private final ArrayDeque<Answer> keys = new ArrayDeque<>();
    private final ArrayDeque<Answer> values = new ArrayDeque<>();

    Plan(String message) {
        int order = message.lastIndexOf('/');
        String[] words = order == 0 ? new String[0] : message.substring(0, order).split(" ");
        Answer[] answers = new Answer[words.length];
        for (int i = 0; i < words.length; i++) {
            answers[i] = answer(words[i]);
        }
        int index = 0;
        for (char digit : message.substring(order + 1).toCharArray()) {
            if (digit == ',') {
                (answers[index].isKey() ? keys : values).add(answers[index]);
                index = 0;
            } else {
                index = 10 * index + digit - '0';
            }
        }
    }

    /** The answers that are left for reads, or for draws. */
    ArrayDeque<Answer> left(boolean forRead) {
        return forRead ? keys : values;
    }

    private static Answer answer(String word) {
        Answer answer = KNOWN.get(word);
        if (answer == null) {
            if (KNOWN.size() >= MOST_KNOWN) {
                KNOWN.clear();
            }
            KNOWN.put(word, answer = parse(word));
        }
        return answer;
    }

    private static Answer parse(String word) {
        int colon = word.indexOf(':');
        int site = Integer.parseInt(word, 1, colon, 10);
        String text = word.substring(colon + 1);
        if (word.charAt(0) == 'k') {
            return new Answer(true, site, text.equals("!") ? null : Wire.decode(text), 0);
        }
        return new Answer(false, site, null, Double.parseDouble(text));
    }
}
