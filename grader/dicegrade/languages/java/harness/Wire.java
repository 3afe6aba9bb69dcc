package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Base64;

/** The line to the grader. Events travel inside the program's output, so their order is exact. */
final class Wire {
    private final BufferedReader in =
            new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));
    private final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private String mark = "";

    void start(String word) {
        mark = "\0" + word;
        finish("ready");
    }

    String receive() {
        try {
            return in.readLine();
        } catch (IOException graderIsGone) {
            return null;
        }
    }

    void print(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException graderIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    byte[] marked(String event) {
        return (mark + event + mark).getBytes(UTF_8);
    }

    void event(String text) {
        byte[] bytes = marked(text);
        print(bytes, 0, bytes.length);
    }

    /** Sends an event after which it is the grader's turn to speak. */
    void finish(String text) {
        event(text + " \1");
        try {
            out.flush();
        } catch (IOException graderIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    static String encode(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    static String decode(String word) {
        return new String(Base64.getDecoder().decode(word), UTF_8);
    }
}
