package dicegrade.harness;

/** Stands in for Java 25's java.lang.IO, which would keep its reader from one game to the next. */
public final class IO {
    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln() {
        return Game.current.keyboard.readLine();
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
