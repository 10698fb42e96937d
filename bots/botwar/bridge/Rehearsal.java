package arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Prepares a class data archive, from which a JVM starts sooner than from jars. It never sees a plug-in.
 * {@code Rehearsal pack} packs the bridge's classes, since only a jar's can be archived. {@code Rehearsal play
 * [SCALA_LIBRARY]} does what a plug-in's start does, for a JVM that lists the classes that it loads, and writes more
 * names to the file {@code wanted}. Both work in the current folder.
 */
final class Rehearsal {
    /** Parts of the library that bots seldom use. They would make the archive slower to write, and still load. */
    private static final List<String> RARE = List.of("scala/actors/", "scala/collection/parallel/", "scala/concurrent/",
                                                     "scala/jdk/", "scala/sys/process/", "scala/util/parsing/", "scala/xml/");

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        if (arguments[0].equals("pack")) {
            pack();
            return;
        }
        Path jar = Files.createFile(Files.createDirectory(Path.of("empty")).resolve("ScalatronBot.jar"));
        System.setIn(InputStream.nullInputStream());
        Scratch.create(new PlugIn("empty", jar, null, false).ownFolder());
        PlugIn.Function function = new PlugIn.Function("", String.class.getMethod("concat", String.class));
        byte[] messages = "Welcome(name=a)\n".repeat(20).getBytes(UTF_8); // Reflection changes its ways after 15 calls.
        new Bridge().relay(function, Path.of("."), new ByteArrayInputStream(messages), OutputStream.nullOutputStream());

        List<String> wanted = new ArrayList<>();
        Path usual = Path.of(System.getProperty("java.home"), "lib", "classlist");
        if (Files.exists(usual))
            for (String line : Files.readAllLines(usual)) wanted.add(line.startsWith("@") ? line : line.split(" ")[0]);
        if (arguments.length > 1) addLibrary(arguments[1], wanted);
        Files.write(Path.of("wanted"), wanted);
    }

    private static void addLibrary(String library, List<String> wanted) throws IOException {
        try (ZipFile zip = new ZipFile(library)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                boolean skipped = !name.startsWith("scala/") || !name.endsWith(".class");
                for (String rare : RARE) skipped |= name.startsWith(rare);
                if (!skipped) wanted.add(name.substring(0, name.length() - ".class".length()));
            }
        }
        // These bring in the parts of Java that the library needs.
        for (String name : List.of("scala.Predef$", "scala.util.Properties$", "scala.util.Random$")) {
            try {
                Class.forName(name);
            } catch (ClassNotFoundException | LinkageError absent) {
                // Then no plug-in of this series loads it either.
            }
        }
    }

    private static void pack() throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(Path.of("bridge.jar")))) {
            for (String name : Path.of("arena").toFile().list()) {
                jar.putNextEntry(new ZipEntry("arena/" + name));
                Files.copy(Path.of("arena", name), jar);
            }
        }
    }
}
