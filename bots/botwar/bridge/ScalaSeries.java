package arena;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A release series of Scala. A jar does not state its own, but each compiler leaves marks in the classes. */
enum ScalaSeries {
    V2_9("2.9", "2.9.3"),
    V2_10("2.10", "2.10.7"),
    V2_11("2.11", "2.11.12"),
    V2_12("2.12", "2.12.20"),
    V2_13("2.13", "2.13.16");

    private static final int MAX_CLASS_BYTES = 1 << 20;
    private static final int MAJOR_VERSION_AT = 7, JAVA_8 = 52;

    private final String number;
    private final String release;

    ScalaSeries(String number, String release) {
        this.number = number;
        this.release = release;
    }

    /** Those that may have compiled the jar, less that of the failed library. Empty if there is no telling. */
    static List<ScalaSeries> of(Path jar, String failedRelease) {
        List<ScalaSeries> possible = new ArrayList<>(List.of(values()));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.getName().endsWith(".class")) continue;
                byte[] bytes = zip.getInputStream(entry).readNBytes(MAX_CLASS_BYTES);
                possible.retainAll(ofClass(new String(bytes, ISO_8859_1)));
            }
        } catch (IOException unreadable) {
            return List.of();
        }
        if (possible.size() == values().length) return List.of();
        possible.removeIf(series -> failedRelease.startsWith(series.number + "."));
        return possible;
    }

    private static List<ScalaSeries> ofClass(String bytes) {
        if (bytes.contains("scala/ScalaObject")) return List.of(V2_9);
        if (bytes.contains("scala/collection/IterableOnce") || bytes.contains("scala/collection/StringOps")
            || bytes.contains("scala/collection/ArrayOps"))
            return List.of(V2_13);
        if (!bytes.contains("ScalaSig")) return List.of(values());
        return bytes.charAt(MAJOR_VERSION_AT) >= JAVA_8 ? List.of(V2_12, V2_13) : List.of(V2_9, V2_10, V2_11);
    }

    static String names(List<ScalaSeries> series) {
        return series.stream().map(one -> one.number).collect(Collectors.joining(" or "));
    }

    static String howToGet(List<ScalaSeries> series) {
        String files =
            series.stream().map(one -> "scala-library-" + one.release + ".jar").collect(Collectors.joining(" or "));
        return "Get " + files + " from Maven Central (org.scala-lang:scala-library).\n"
            + "Put it beside the plug-in, or name it with --scala-library.";
    }
}
