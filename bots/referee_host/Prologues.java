package arena.host;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Makes methods of Java's own classes begin with a call of one of the {@link Hooks}. */
final class Prologues implements ClassFileTransformer {
    /** What the hook is given. The first value of a method that is not static is its object. */
    enum Passes {
        NULL(0x01), FIRST(0x2a), SECOND(0x2b), SECOND_INT(0x1b);

        final int opcode;

        Passes(int opcode) {
            this.opcode = opcode;
        }
    }

    static final class Call {
        final String hook;
        final Passes passes;

        Call(String hook, Passes passes) {
            this.hook = hook;
            this.passes = passes;
        }
    }

    /** By class and then by the name of the method, with all its overloads. */
    private final Map<String, Map<String, Call>> calls = new HashMap<>();
    private final Set<Class<?>> edited = new HashSet<>();

    void add(String hook, Passes passes, String type, String... methods) {
        calls.putIfAbsent(type, new HashMap<>());
        for (String method : methods) calls.get(type).put(method, new Call(hook, passes));
    }

    void install(Instrumentation instrumentation) throws ReflectiveOperationException, UnmodifiableClassException {
        // A hook that had to load its classes would be called again on the way.
        for (Class<?> type : new Class<?>[] {Run.class, HashOrder.class, Leftovers.class}) Class.forName(type.getName());
        Set<Class<?>> types = new HashSet<>();
        for (String type : calls.keySet()) types.add(Class.forName(type, false, null));
        instrumentation.addTransformer(this, true);
        instrumentation.retransformClasses(types.toArray(new Class<?>[0]));
        instrumentation.removeTransformer(this);
        types.removeAll(edited);
        if (!types.isEmpty()) throw new UnmodifiableClassException(types.toString());
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
        if (type == null) return null;
        try {
            byte[] result = new ClassEditor(bytes).withPrologues(calls.get(type.getName()));
            edited.add(type);
            return result;
        } catch (IOException unknownFormat) {
            return null;
        }
    }
}
