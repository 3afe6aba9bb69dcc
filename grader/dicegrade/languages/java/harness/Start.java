package dicegrade.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a program: at `main` as Java 25 would, so that the JDK in use changes no grade, or as in BlueJ. */
final class Start {
    private Start() {}

    /** {@code place} is a class with a main method, or "Pig#play", or "Pig#<init>" for its constructor alone. */
    static void run(String place, ClassLoader loader) throws ReflectiveOperationException {
        Thread.currentThread().setContextClassLoader(loader);
        try {
            call(place, loader);
        } catch (InvocationTargetException thrown) {
            if (!Game.current.threads.handledByProgram(thrown.getCause())) {
                throw thrown;
            }
        }
    }

    private static void call(String place, ClassLoader loader) throws ReflectiveOperationException {
        int mark = place.indexOf('#');
        Class<?> type = Class.forName(mark < 0 ? place : place.substring(0, mark), true, loader);
        if (place.endsWith("#<init>")) {
            instanceOf(type);
            return;
        }
        Method method = mark < 0 ? mainOf(type) : type.getDeclaredMethod(place.substring(mark + 1));
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
        method.setAccessible(true);
        method.invoke(instance, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNoArguments) {
            return type.getDeclaredMethod("main");
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
