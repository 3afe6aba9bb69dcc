package dicegrade.harness;

import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;

/** Locks on files, which the sandbox refuses. No other process shares the program's files, so it gets each one. */
public final class Locks {
    private Locks() {}

    public static FileLock tryLock(FileChannel file) {
        return lock(file);
    }

    public static FileLock tryLock(FileChannel file, long position, long size, boolean shared) {
        return lock(file, position, size, shared);
    }

    public static FileLock lock(FileChannel file) {
        return lock(file, 0, Long.MAX_VALUE, false);
    }

    public static FileLock lock(FileChannel file, long position, long size, boolean shared) {
        return new FileLock(file, position, size, shared) {
            private boolean released;

            @Override
            public boolean isValid() {
                return !released && file.isOpen();
            }

            @Override
            public void release() {
                released = true;
            }
        };
    }
}
