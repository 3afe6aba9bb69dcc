package dicegrade.harness;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Starts a program: at `main` as Java 25 would, so that the JDK in use changes no grade, or as in BlueJ.
 *
 * <p>Each look at the variables has the JVM analyse the code of every frame on the stack. So only one small
 * method lies below the program's, and it calls through a handle, whose frames are hidden.
 */
record Start(Game game, ClassLoader loader) implements Runnable {
    private static final MethodType MAIN = MethodType.methodType(void.class, String[].class);

    @Override
    public void run() {
        try {
            entry().invokeExact(new String[0]);
        } catch (Throwable thrown) {
            escaped(thrown);
        }
    }

    private void escaped(Throwable thrown) {
        try {
            if (!game.threads.handledByProgram(thrown)) {
                game.crash(thrown);
            }
        } catch (Throwable fromItsHandler) {
            game.crash(fromItsHandler);
        }
    }

    /** The place is a class with a main method, or "Pig#play", or "Pig#<init>" for its constructor alone. */
    private MethodHandle entry() throws Throwable {
        Thread.currentThread().setContextClassLoader(loader);
        String place = game.settings.mainClass();
        int mark = place.indexOf('#');
        Class<?> type = Class.forName(mark < 0 ? place : place.substring(0, mark), true, loader);
        if (place.endsWith("#<init>")) {
            return asMain(constructorOf(type));
        }
        Method method = mark < 0 ? mainOf(type) : type.getDeclaredMethod(place.substring(mark + 1));
        method.setAccessible(true);
        MethodHandle handle = MethodHandles.publicLookup().unreflect(method).asFixedArity();
        return asMain(Modifier.isStatic(method.getModifiers()) ? handle : handle.bindTo(constructorOf(type).invoke()));
    }

    private static MethodHandle asMain(MethodHandle handle) {
        boolean takesArguments = handle.type().parameterCount() > 0;
        return (takesArguments ? handle : MethodHandles.dropArguments(handle, 0, String[].class)).asType(MAIN);
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNoArguments) {
            return type.getDeclaredMethod("main");
        }
    }

    private static MethodHandle constructorOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return MethodHandles.publicLookup().unreflectConstructor(constructor);
    }
}
