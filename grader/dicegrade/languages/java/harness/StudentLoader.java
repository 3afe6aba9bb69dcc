package dicegrade.harness;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A new loader for each game resets the program's static fields. */
final class StudentLoader extends ClassLoader {
    static final String NAME = "student";
    // Every game asks again for the same classes of the JDK and the harness.
    private static final Map<String, Class<?>> SHARED = new ConcurrentHashMap<>();

    private final Map<String, byte[]> classes;

    StudentLoader(Map<String, byte[]> classes) {
        super(NAME, StudentLoader.class.getClassLoader());
        this.classes = classes;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null || name.startsWith("dicegrade.")) {
            Class<?> shared = SHARED.get(name);
            if (shared == null) {
                SHARED.put(name, shared = getParent().loadClass(name));
            }
            return shared;
        }
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
