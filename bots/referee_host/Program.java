package arena.host;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** The referee's classes, found as the java command finds them, in a class loader that lasts for one match. */
final class Program {
    private final Instrumentation instrumentation;
    private final String target;
    private final String mainClass;
    private final Attributes manifest;
    private final List<URL> classPath = new ArrayList<>();
    private final VarHandle systemLoader;
    private URLClassLoader loader;
    private Method main;

    Program(Instrumentation instrumentation, boolean isJar, String target) throws IOException, ReflectiveOperationException {
        this.instrumentation = instrumentation;
        this.target = target;
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1))
            classPath.add(new File(entry).getCanonicalFile().toURI().toURL());
        manifest = isJar ? manifestOf(target) : new Attributes();
        if (manifest.getValue("Launcher-Agent-Class") != null) throw new IOException("it has an agent of its own");
        mainClass = (isJar ? manifest.getValue("Main-Class").trim() : target).replace('/', '.');
        grant("java.base/java.lang", Program.class.getModule(), true);
        systemLoader = MethodHandles.privateLookupIn(ClassLoader.class, MethodHandles.lookup())
                           .findStaticVarHandle(ClassLoader.class, "scl", ClassLoader.class);
    }

    /** The new loader becomes the system's too, or libraries would find a second copy of each class there. */
    void load() throws ReflectiveOperationException {
        loader = new URLClassLoader("app", classPath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
        systemLoader.setVolatile((ClassLoader) loader);
        for (String key : List.of("Add-Exports", "Add-Opens"))
            if (manifest.getValue(key) != null)
                for (String name : manifest.getValue(key).split(" "))
                    grant(name, loader.getUnnamedModule(), key.equals("Add-Opens"));
        main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException("static main");
        main.setAccessible(true);
    }

    void describe(List<String> arguments) {
        System.setProperty("sun.java.command", (target + " " + String.join(" ", arguments)).trim());
    }

    ClassLoader loader() {
        return loader;
    }

    Method main() {
        return main;
    }

    void unload() throws IOException {
        loader.close();
    }

    private static Attributes manifestOf(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes();
        }
    }

    /** `name` is MODULE/PACKAGE. The java command passes over one that does not exist. */
    private void grant(String name, Module to, boolean opens) {
        String[] parts = name.trim().split("/");
        Module module = parts.length == 2 ? ModuleLayer.boot().findModule(parts[0]).orElse(null) : null;
        if (module == null || !module.getPackages().contains(parts[1])) return;
        Map<String, Set<Module>> granted = Map.of(parts[1], Set.of(to));
        instrumentation.redefineModule(module, Set.of(), granted, opens ? granted : Map.of(), Set.of(), Map.of());
    }
}
