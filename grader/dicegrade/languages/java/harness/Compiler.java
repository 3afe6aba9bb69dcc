package dicegrade.harness;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A compiler that stays warm between submissions. Sources and classes pass through memory, and the
 * class and source paths are empty, so it runs no student code and meets no one else's files.
 */
public final class Compiler {
    // Inline concatenation spares each game the start-up of invokedynamic.
    // With -g, a report can call a local variable by its name.
    private static final List<String> OPTIONS = List.of(
            "-g", "-proc:none", "-implicit:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline", "-Xmaxerrs", "20");

    private Compiler() {}

    public static void main(String[] arguments) throws IOException {
        Wire wire = new Wire();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
        JavaFileManager library = new Library(files);
        List<Source> sources = new ArrayList<>();
        for (String line = wire.receive(); line != null; line = wire.receive()) {
            String[] words = line.split(" ", -1);
            switch (words[0]) {
                case "mark" -> wire.start(words[1]);
                case "source" -> sources.add(new Source(words[1], Wire.decode(words[2])));
                case "compile" -> {
                    wire.finish(compile(javac, library, sources, wire));
                    sources.clear();
                }
                default -> throw new IOException("unknown message: " + words[0]);
            }
        }
    }

    private static String compile(JavaCompiler javac, JavaFileManager files, List<Source> sources, Wire wire) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Classes classes = new Classes(files);
        boolean compiled;
        try {
            compiled = javac.getTask(Writer.nullWriter(), classes, diagnostics, OPTIONS, null, sources).call();
        } catch (RuntimeException | Error overwhelmed) {
            return "overwhelmed";
        }
        boolean explained = false;
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                explained = true;
                wire.event("error " + sources.indexOf(found.getSource()) + " " + found.getLineNumber() + " "
                        + found.getPosition() + " " + found.getCode() + " " + Wire.encode(found.getMessage(Locale.ROOT)));
            }
        }
        if (!compiled) {
            return explained ? "failed" : "overwhelmed";
        }
        for (ByteArrayOutputStream bytes : classes.written.values()) {
            wire.event("class " + Base64.getEncoder().encodeToString(bytes.toByteArray()));
        }
        return "compiled";
    }

    /** The grader names it, so no student's file name reaches the compiler. */
    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) {
            super(URI.create("memory:///" + name), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** An LMS renames files, so a public class may stand in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    /** Remembers what the JDK's packages hold. Listing them anew is a quarter of a warm compile. */
    private static final class Library extends ForwardingJavaFileManager<JavaFileManager> {
        private static final int MOST_LISTINGS = 1_000;
        private final Map<List<Object>, Iterable<JavaFileObject>> listings = new HashMap<>();
        private final Map<JavaFileObject, String> names = new IdentityHashMap<>();

        Library(JavaFileManager files) {
            super(files);
        }

        @Override
        public Iterable<JavaFileObject> list(Location where, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
                throws IOException {
            if (listings.size() > MOST_LISTINGS) {
                listings.clear();
                names.clear();
            }
            List<Object> key = List.of(where, name, Set.copyOf(kinds), deep);
            if (!listings.containsKey(key)) {
                listings.put(key, super.list(where, name, kinds, deep));
            }
            return listings.get(key);
        }

        @Override
        public String inferBinaryName(Location where, JavaFileObject file) {
            if (!names.containsKey(file)) {
                names.put(file, super.inferBinaryName(where, file));
            }
            return names.get(file);
        }
    }

    private static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> written = new LinkedHashMap<>();

        Classes(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    written.put(name, new ByteArrayOutputStream());
                    return written.get(name);
                }
            };
        }
    }
}
