package arena;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds a jar's control function where Scalatron does. Reflection lets this compile without Scala. */
final class PlugIn {
    /** Its message tells the user what to do. */
    static final class Unusable extends Exception {
        private static final long serialVersionUID = 1;

        Unusable(String message) {
            super(message);
        }
    }

    static final class Function {
        private final Object target;
        private final Method method;

        Function(Object target, Method method) {
            this.target = target;
            this.method = method;
        }

        Object apply(String message) throws ReflectiveOperationException {
            return method.invoke(target, message);
        }
    }

    private static final String PACKAGE = "scalatron.botwar.botPlugin";
    private static final String OTHER_LIBRARY =
        "Put the scala-library jar that it was compiled with beside it, or name that with --scala-library.";

    private final String name;
    private final Path jar;
    private final Path library;
    private final ClassLoader loader;
    /** The class whose method {@link #findEntry} returned, which it may have inherited. */
    private Class<?> entryClass;

    /** The library is null if there is none. */
    PlugIn(String name, Path jar, Path library, boolean onClassPath) throws IOException {
        this.name = name;
        this.jar = jar;
        this.library = library;
        loader = onClassPath ? ClassLoader.getSystemClassLoader() : loaderOf(jar, library);
    }

    private static ClassLoader loaderOf(Path jar, Path library) throws IOException {
        URL own = jar.toUri().toURL();
        URL[] urls = library == null ? new URL[] {own} : new URL[] {own, library.toUri().toURL()};
        return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
    }

    /** Null for a jar that may lie among other bots. */
    Path ownFolder() {
        return jar.endsWith("ScalatronBot.jar") ? jar.toAbsolutePath().getParent() : null;
    }

    Function create() throws ReflectiveOperationException, Unusable {
        Thread.currentThread().setContextClassLoader(loader);
        Method entry = findEntry();
        Constructor<?> constructor = entryClass.getDeclaredConstructor();
        constructor.setAccessible(true);
        entry.setAccessible(true);
        Object instance = constructor.newInstance();
        if (entry.getName().equals("respond")) return new Function(instance, entry);

        Class<?> type = loader.loadClass("scala.Function1");
        Object function = entry.invoke(instance);
        if (!type.isInstance(function)) throw new Unusable("create() returned " + function + ", not a scala.Function1");
        return new Function(function, type.getMethod("apply", Object.class));
    }

    void check() throws Unusable {
        requireJar(jar);
        if (library != null) requireJar(library);
        try {
            findEntry();
            entryClass.getDeclaredConstructor();
            String missing = new ScalaLinks(loader).firstMissing(entryClass.getName());
            if (missing != null) throw lacking(missing);
        } catch (NoSuchMethodException absent) {
            throw new Unusable(entryClass.getName() + " has no constructor without arguments.");
        } catch (UnsupportedClassVersionError newer) {
            throw new Unusable("It needs a newer Java than " + Runtime.version().feature() + ".");
        } catch (IOException | LinkageError failure) {
            String subject = String.valueOf(failure.getMessage());
            if (failure instanceof NoClassDefFoundError && subject.startsWith("scala/")) throw lacking(subject);
            throw new Unusable("It cannot be loaded: " + failure);
        }
    }

    /** There the bridge and the library come first, and would hide classes of the same names in the plug-in's jar. */
    boolean fitsClassPath() throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries()))
                if (entry.getName().startsWith("scala/") || entry.getName().startsWith("arena/")) return false;
        }
        return true;
    }

    private Method findEntry() throws Unusable {
        Method entry = findMethod("ControlFunctionFactory", "create");
        if (entry == null) entry = findMethod("ControlFunction", "respond", String.class);
        if (entry != null) return entry;
        throw new Unusable("It has no ControlFunctionFactory with create() and no ControlFunction with respond(String)\n"
                           + "in the packages " + PACKAGE + "." + name + ", " + name + ", " + PACKAGE
                           + " or the unnamed one.");
    }

    private Method findMethod(String className, String methodName, Class<?>... parameters) {
        for (String prefix : List.of(PACKAGE + "." + name + ".", name + ".", PACKAGE + ".", "")) {
            try {
                entryClass = Class.forName(prefix + className, false, loader);
                return entryClass.getMethod(methodName, parameters);
            } catch (ClassNotFoundException | NoSuchMethodException absent) {
                // The next package may have it.
            }
        }
        return null;
    }

    private static void requireJar(Path path) throws Unusable {
        try {
            new ZipFile(path.toFile()).close();
        } catch (IOException failure) {
            throw new Unusable(path + " cannot be read as a jar: " + failure.getMessage());
        }
    }

    private Unusable lacking(String missing) {
        List<ScalaSeries> series = ScalaSeries.of(jar, scalaVersion());
        String cure = series.isEmpty() ? OTHER_LIBRARY : ScalaSeries.howToGet(series);
        if (library == null)
            return new Unusable("It needs the Scala library, which is not installed (Debian: apt-get install "
                                + "scala-library).\n" + cure);
        String compiledFor = series.isEmpty() ? "another release series of Scala than "
                                              : "Scala " + ScalaSeries.names(series) + ", and the library is ";
        return new Unusable("It was compiled for " + compiledFor + scalaVersion() + ":\n" + library + " has no "
                            + missing.replace('/', '.') + "\n" + cure);
    }

    private String scalaVersion() {
        Properties properties = new Properties();
        try (InputStream stream = loader.getResourceAsStream("library.properties")) {
            if (stream != null) properties.load(stream);
        } catch (IOException unreadable) {
            // The message does without the number.
        }
        return properties.getProperty("version.number", "the one in use");
    }
}
