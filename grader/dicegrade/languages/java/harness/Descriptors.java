package dicegrade.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/**
 * File streams for a class that opens FileDescriptor.in, out or err, which are the line to the grader.
 * It gets the keyboard and the screen instead. Any other file is opened as usual.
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

    public static class FileInputStream extends java.io.FileInputStream {
        private InputStream keyboard;

        public FileInputStream(FileDescriptor given) {
            super(harmless(given));
            keyboard = isStandard(given) ? Game.current.keyboard : null;
        }

        public FileInputStream(File file) throws FileNotFoundException {
            super(file);
        }

        public FileInputStream(String name) throws FileNotFoundException {
            super(name);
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

        public FileReader(File file) throws FileNotFoundException {
            super(file);
        }

        public FileReader(File file, Charset charset) throws IOException {
            super(file, charset);
        }

        public FileReader(String name) throws FileNotFoundException {
            super(name);
        }

        public FileReader(String name, Charset charset) throws IOException {
            super(name, charset);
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
}
