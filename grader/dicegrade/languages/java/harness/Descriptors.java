package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/**
 * File streams for a class that opens FileDescriptor.in, out or err, or /dev/stdin, which are the line to the
 * grader. It gets the keyboard and the screen instead. Any other file is opened as usual.
 */
public final class Descriptors {
    private Descriptors() {}

    /** For the superclass to hold, and to close. */
    private static FileDescriptor harmless(FileDescriptor given) {
        return isStandard(given) ? new FileDescriptor() : given;
    }

    private static boolean isStandard(FileDescriptor given) {
        return given == FileDescriptor.in || given == FileDescriptor.out || given == FileDescriptor.err;
    }

    private static File harmless(File file) {
        return isKeyboard(file) ? new File(System.getProperty("java.home"), "release") : file;
    }

    private static boolean isKeyboard(File file) {
        return file.getPath().replace('\\', '/').matches("/dev/(stdin|tty)|CON");
    }

    public static class FileInputStream extends java.io.FileInputStream {
        private InputStream keyboard;

        public FileInputStream(FileDescriptor given) {
            super(harmless(given));
            keyboard = isStandard(given) ? Game.current.keyboard : null;
        }

        public FileInputStream(File file) throws FileNotFoundException {
            super(harmless(file));
            keyboard = isKeyboard(file) ? Game.current.keyboard : null;
        }

        public FileInputStream(String name) throws FileNotFoundException {
            this(new File(name));
        }

        @Override
        public int read() throws IOException {
            return keyboard == null ? super.read() : keyboard.read();
        }

        @Override
        public int read(byte[] target) throws IOException {
            return read(target, 0, target.length);
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            return keyboard == null ? super.read(target, offset, length) : keyboard.read(target, offset, length);
        }

        @Override
        public byte[] readNBytes(int length) throws IOException {
            return keyboard == null ? super.readNBytes(length) : keyboard.readNBytes(length);
        }

        @Override
        public long skip(long count) throws IOException {
            return keyboard == null ? super.skip(count) : keyboard.skip(count);
        }

        @Override
        public int available() throws IOException {
            return keyboard == null ? super.available() : keyboard.available();
        }
    }

    public static class FileOutputStream extends java.io.FileOutputStream {
        private OutputStream screen;

        public FileOutputStream(FileDescriptor given) {
            super(harmless(given));
            screen = isStandard(given) ? Screen.BYTES : null;
        }

        public FileOutputStream(File file) throws FileNotFoundException {
            super(file);
        }

        public FileOutputStream(File file, boolean append) throws FileNotFoundException {
            super(file, append);
        }

        public FileOutputStream(String name) throws FileNotFoundException {
            super(name);
        }

        public FileOutputStream(String name, boolean append) throws FileNotFoundException {
            super(name, append);
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (screen == null) {
                super.write(bytes, offset, length);
            } else {
                screen.write(bytes, offset, length);
            }
        }
    }

    public static class FileReader extends java.io.FileReader {
        private Reader keyboard;

        public FileReader(FileDescriptor given) {
            super(harmless(given));
            keyboard = isStandard(given) ? new InputStreamReader(Game.current.keyboard, UTF_8) : null;
        }

        public FileReader(File file) throws IOException {
            this(file, Charset.defaultCharset());
        }

        public FileReader(File file, Charset charset) throws IOException {
            super(harmless(file), charset);
            keyboard = isKeyboard(file) ? new InputStreamReader(Game.current.keyboard, charset) : null;
        }

        public FileReader(String name) throws IOException {
            this(new File(name));
        }

        public FileReader(String name, Charset charset) throws IOException {
            this(new File(name), charset);
        }

        @Override
        public int read() throws IOException {
            return keyboard == null ? super.read() : keyboard.read();
        }

        @Override
        public int read(CharBuffer target) throws IOException {
            return keyboard == null ? super.read(target) : keyboard.read(target);
        }

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            return keyboard == null ? super.read(target, offset, length) : keyboard.read(target, offset, length);
        }

        @Override
        public boolean ready() throws IOException {
            return keyboard == null ? super.ready() : keyboard.ready();
        }
    }

    public static class FileWriter extends java.io.FileWriter {
        private Writer screen;

        public FileWriter(FileDescriptor given) {
            super(harmless(given));
            screen = isStandard(given) ? new OutputStreamWriter(Screen.BYTES, UTF_8) : null;
        }

        public FileWriter(File file) throws IOException {
            super(file);
        }

        public FileWriter(File file, boolean append) throws IOException {
            super(file, append);
        }

        public FileWriter(File file, Charset charset) throws IOException {
            super(file, charset);
        }

        public FileWriter(File file, Charset charset, boolean append) throws IOException {
            super(file, charset, append);
        }

        public FileWriter(String name) throws IOException {
            super(name);
        }

        public FileWriter(String name, boolean append) throws IOException {
            super(name, append);
        }

        public FileWriter(String name, Charset charset) throws IOException {
            super(name, charset);
        }

        public FileWriter(String name, Charset charset, boolean append) throws IOException {
            super(name, charset, append);
        }

        @Override
        public void write(int character) throws IOException {
            write(new char[] {(char) character}, 0, 1);
        }

        @Override
        public void write(String text, int offset, int length) throws IOException {
            write(text.toCharArray(), offset, length);
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            if (screen == null) {
                super.write(text, offset, length);
            } else {
                screen.write(text, offset, length);
                screen.flush();
            }
        }
    }
}
