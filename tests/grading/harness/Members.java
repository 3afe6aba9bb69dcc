import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Prints the owner, name, descriptor and kind of all that a program may call in these classes. */
public class Members {
    public static void main(String[] names) {
        for (String name : names) {
            Class<?> type;
            try {
                type = Class.forName(name.replace('/', '.'), false, Members.class.getClassLoader());
            } catch (ClassNotFoundException notInThisJdk) {
                continue;
            }
            for (Method method : type.getMethods()) {
                String kind = Modifier.isStatic(method.getModifiers()) ? "static" : "instance";
                if (!method.isSynthetic()) {
                    print(name, method.getName(), method.getReturnType(), method.getParameterTypes(), kind);
                }
            }
            for (Constructor<?> constructor : type.getConstructors()) {
                print(name, "<init>", void.class, constructor.getParameterTypes(), "instance");
            }
        }
    }

    private static void print(String owner, String name, Class<?> result, Class<?>[] parameters, String kind) {
        System.out.println(String.join(" ", owner, name, MethodType.methodType(result, parameters).descriptorString(), kind));
    }
}
