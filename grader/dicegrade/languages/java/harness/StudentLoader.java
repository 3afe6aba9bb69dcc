package dicegrade.harness;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A new loader for each game resets the program's static fields. */
final class StudentLoader extends ClassLoader {
    static final String NAME = "student";
    // Every game asks again for the same classes of the JDK and the harness.
    private static final Map<String, Class<?>> SHARED = new ConcurrentHashMap<>();

    // A program may look for its files beside its classes.
    private static final ProtectionDomain HERE =
            new ProtectionDomain(new CodeSource(urlOf(new File("").getAbsoluteFile()), (CodeSigner[]) null), null);

    /** Whether the program has asked for a resource that is not there. */
    static volatile boolean missedResource;

    private final Map<String, byte[]> classes;
    private final List<Class<?>> defined = new CopyOnWriteArrayList<>();

    StudentLoader(Map<String, byte[]> classes) {
        super(NAME, StudentLoader.class.getClassLoader());
        this.classes = classes;
    }

    List<Class<?>> defined() {
        return defined;
    }

    /** The files handed in lie in the working folder, and a resource in a package may have come without it. */
    @Override
    protected URL findResource(String name) {
        File file = new File(name).exists() ? new File(name) : new File(new File(name).getName());
        missedResource |= !file.exists() && !name.endsWith(".properties") && !name.startsWith("META-INF");
        return file.exists() ? urlOf(file) : null;
    }

    private static URL urlOf(File file) {
        try {
            return file.toURI().toURL();
        } catch (MalformedURLException none) {
            return null;
        }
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
            if (loaded == null) {
                defined.add(loaded = defineClass(name, bytes, 0, bytes.length, HERE));
            }
            return loaded;
        }
    }
}
