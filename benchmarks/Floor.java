import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** The least that any grader must do: `compile FOLDER...` with one warm compiler, or `play FOLDER`. */
public class Floor {
    private static final int GAMES = 36; // about as many turns as dicegrade plays

    public static void main(String[] arguments) throws Exception {
        for (int i = 1; i < arguments.length; i++) {
            if (arguments[0].equals("compile")) {
                String file = Path.of(arguments[i], "DiceGame.java").toString();
                String[] options = {"-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8", file};
                if (ToolProvider.getSystemJavaCompiler().run(null, null, null, options) != 0) {
                    System.exit(1);
                }
            } else {
                play(Path.of(arguments[i]).toUri().toURL());
            }
        }
    }

    private static void play(URL folder) throws Exception {
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Method main = new URLClassLoader(new URL[] {folder}).loadClass("DiceGame").getMethod("main", String[].class);
        for (int game = 0; game < GAMES; game++) {
            // One line a read, or a second Scanner would find nothing left.
            System.setIn(new ByteArrayInputStream("R\n".repeat(5000).getBytes()) {
                @Override
                public synchronized int read(byte[] target, int offset, int length) {
                    return super.read(target, offset, Math.min(length, 2));
                }

                @Override
                public synchronized int available() {
                    return 0;
                }
            });
            main.invoke(null, (Object) new String[0]);
        }
    }
}
