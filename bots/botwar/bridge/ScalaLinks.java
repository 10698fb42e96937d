package arena;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells whether a plug-in fits a Scala library. A jar does not say which release it was compiled for, and the JVM links
 * lazily, so a mismatch would otherwise show as an exception somewhere in the middle of a game.
 */
final class ScalaLinks {
    private final ClassLoader loader;
    private final Map<String, ClassFile> files = new HashMap<>();

    ScalaLinks(ClassLoader loader) {
        this.loader = loader;
    }

    /** A class or member of Scala's that is absent though the entry class leads to it, or null. */
    String firstMissing(String entry) throws IOException {
        Deque<String> waiting = new ArrayDeque<>(List.of(entry.replace('.', '/')));
        Set<String> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            ClassFile file = read(waiting.remove());
            if (file == null) continue;
            for (String used : file.usedClasses) {
                if (isScala(used) && read(used) == null) return used;
                if (!isScala(used) && !used.startsWith("java/") && seen.add(used)) waiting.add(used);
            }
            for (ClassFile.Member used : file.usedMembers)
                if (isScala(used.owner) && !has(used.owner, used)) return used.owner + "." + used.name;
        }
        return null;
    }

    private static boolean isScala(String className) {
        return className.startsWith("scala/");
    }

    private boolean has(String className, ClassFile.Member member) throws IOException {
        ClassFile file = read(className);
        if (file == null) return false;
        if (file.declares(member)) return true;
        for (String parent : file.parents)
            if (has(parent, member)) return true;
        return false;
    }

    private ClassFile read(String className) throws IOException {
        if (!files.containsKey(className)) {
            try (InputStream stream = loader.getResourceAsStream(className + ".class")) {
                files.put(className, stream == null ? null : new ClassFile(stream.readAllBytes()));
            }
        }
        return files.get(className);
    }
}
