package arena.host;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Iterator;

/**
 * What Java's own methods call before they begin, so that the host learns what a referee does to the JVM, also by
 * reflection or through a library. The referee's classes stay as they are, and no security manager is needed.
 */
public final class Hooks {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private Hooks() {}

    static void install(Instrumentation instrumentation, boolean watchesOrder)
        throws ReflectiveOperationException, UnmodifiableClassException {
        Prologues prologues = new Prologues();
        prologues.add("exit", Prologues.Passes.SECOND_INT, "java.lang.Runtime", "exit");
        prologues.add("addShutdownHook", Prologues.Passes.SECOND, "java.lang.Runtime", "addShutdownHook");
        prologues.add("startProcess", Prologues.Passes.FIRST, "java.lang.ProcessBuilder", "start");
        prologues.add("setProperty", Prologues.Passes.FIRST, "java.lang.System", "setProperty", "clearProperty");
        for (String[] methods : new String[][] {
                 {"java.lang.System", "load", "loadLibrary", "setProperties", "setSecurityManager"},
                 {"java.lang.Runtime", "load", "loadLibrary"},
                 {"java.lang.Thread", "setDefaultUncaughtExceptionHandler"},
                 {"java.io.File", "deleteOnExit"},
                 {"java.net.URL", "setURLStreamHandlerFactory"},
                 {"java.security.Security", "addProvider", "insertProviderAt", "removeProvider", "setProperty"},
                 {"java.util.Locale", "setDefault"},
                 {"java.util.TimeZone", "setDefault"},
                 {"java.util.logging.LogManager", "readConfiguration", "reset", "updateConfiguration"},
                 {"java.util.logging.Logger", "addHandler", "getHandlers", "setFilter", "setLevel", "setUseParentHandlers"}})
            for (int i = 1; i < methods.length; i++)
                prologues.add("changeGlobal", Prologues.Passes.NULL, methods[0], methods[i]);
        if (watchesOrder) HashOrder.addTo(prologues);
        prologues.install(instrumentation);
    }

    public static void exit(int status) {
        if (Run.current != null) Run.current.exit(status);
    }

    public static void addShutdownHook(Object hook) {
        if (hook != null && isCalledByReferee()) Run.current.addShutdownHook((Thread) hook);
    }

    public static void startProcess(Object builder) {
        Run.current.noteProcess(((ProcessBuilder) builder).command());
    }

    public static void setProperty(Object key) {
        if (Leftovers.isJavas(key) && isCalledByReferee()) Run.current.refuse("sets the property " + key);
    }

    public static void changeGlobal(Object unused) {
        if (isCalledByReferee()) Run.current.spoilJvm();
    }

    public static void walk(Object table) {
        if (Run.current != null) HashOrder.check(table);
    }

    public static void walkShuffled(Object table) {
        if (Run.current != null) HashOrder.checkShuffled(table);
    }

    /** A view does not show its map, but its iterator does. */
    public static void walkView(Object view) {
        ((Iterable<?>) view).iterator();
    }

    public static void hash(Object part) {
        if (HashOrder.isProbing()) HashOrder.notePart(part);
    }

    static StackWalker stack() {
        return STACK;
    }

    static boolean isReferees(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null && loader != ClassLoader.getPlatformClassLoader();
    }

    /** Java calls these methods for itself too. Below this frame are the hook's, the method's and then its caller's. */
    private static boolean isCalledByReferee() {
        return Run.current != null && STACK.walk(frames -> {
            Iterator<StackWalker.StackFrame> callers = frames.skip(3).iterator();
            return callers.hasNext() && isReferees(callers.next().getDeclaringClass());
        });
    }
}
