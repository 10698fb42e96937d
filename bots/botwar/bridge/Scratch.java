package arena;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.TreeMap;

/**
 * The folder that Welcome names as {@code path}: a private one, which starts with the files of the plug-in's own folder
 * and lasts as long as the process. If the arena keeps logs, it is a link to the folder whose files stay with them.
 */
final class Scratch extends Thread {
    private static final String PREFIX = "arena-plug-in-";
    private static final long MAX_BYTES_COPIED = 16 << 20;

    private final Path folder;
    /** What came from the plug-in's folder, with the time that it has until the plug-in changes it. */
    private final TreeMap<Path, FileTime> provided = new TreeMap<>();
    private long room = MAX_BYTES_COPIED;

    private Scratch(Path folder) {
        this.folder = folder;
    }

    /** The plug-in's own folder may be null. */
    static Path create(Path own) throws IOException {
        String chosen = System.getenv().getOrDefault("TMPDIR", "");
        boolean fitsInMessage = chosen.startsWith("/");
        for (char mark : "(),=|\r\n".toCharArray()) fitsInMessage &= chosen.indexOf(mark) < 0;
        Path parent = Path.of(fitsInMessage && Files.isWritable(Path.of(chosen)) ? chosen : "/tmp");
        // ProcessHandle would load a hundred classes.
        Path folder = parent.resolve(PREFIX + Files.readSymbolicLink(Path.of("/proc/self")) + "-" + System.nanoTime());
        String kept = System.getenv("ARENA_KEPT_FOLDER");
        if (kept != null)
            Files.createSymbolicLink(folder, Files.createDirectories(Path.of(kept)));
        else
            Files.createDirectory(folder,
                                  PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Scratch scratch = new Scratch(folder);
        if (own != null) scratch.provide(own, folder, folder.toRealPath());
        Runtime.getRuntime().addShutdownHook(scratch);
        removeOrphans(parent, Files.getOwner(folder, NOFOLLOW_LINKS));
        return folder;
    }

    /** Copies while there is room, and links the rest. A folder that holds the logs, and so the copy, is left out. */
    private void provide(Path from, Path to, Path copy) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(from)) {
            for (Path child : children) {
                String name = child.getFileName().toString();
                if (name.startsWith(".") || !Files.isReadable(child) || copy.startsWith(child.toRealPath())) continue;
                Path target = to.resolve(name);
                long size = Math.max(Files.size(child), MAX_BYTES_COPIED / 1000); // So that files are few, too.
                if (size > room || Files.isSymbolicLink(child) || name.endsWith(".jar")) {
                    if (!name.endsWith(".log")) Files.createSymbolicLink(target, child);
                } else if (Files.isDirectory(child)) {
                    room -= size;
                    provide(child, Files.createDirectory(target), copy);
                } else if (Files.isRegularFile(child)) {
                    room -= size;
                    Files.setLastModifiedTime(Files.copy(child, target), FileTime.fromMillis(0));
                    target.toFile().setWritable(true);
                }
                if (Files.exists(target, NOFOLLOW_LINKS))
                    provided.put(target, Files.getLastModifiedTime(target, NOFOLLOW_LINKS));
            }
        }
    }

    private void removeUnchanged() throws IOException {
        // Backwards, so that a folder comes after what is in it. One that is not empty stays.
        for (Path path : provided.descendingKeySet())
            if (Files.isDirectory(path, NOFOLLOW_LINKS)
                || (Files.exists(path, NOFOLLOW_LINKS)
                    && Files.getLastModifiedTime(path, NOFOLLOW_LINKS).equals(provided.get(path))))
                path.toFile().delete();
    }

    @Override
    public void run() {
        try {
            removeUnchanged();
            remove(folder);
        } catch (IOException failure) {
            System.err.println("Cannot remove " + folder + ": " + failure);
        }
    }

    /** A bridge that is killed cannot tidy up, so the next one does. */
    private static void removeOrphans(Path parent, UserPrincipal user) {
        for (String name : parent.toFile().list()) {
            if (!name.startsWith(PREFIX)) continue;
            try {
                long pid = Long.parseLong(name.substring(PREFIX.length()).split("-", 2)[0]);
                Path other = parent.resolve(name);
                boolean ended = !Files.exists(Path.of("/proc/" + pid));
                if (ended && Files.getOwner(other, NOFOLLOW_LINKS).equals(user)) remove(other);
            } catch (IOException | NumberFormatException skipped) {
                // Another bridge came first, or no bridge made it.
            }
        }
    }

    private static void remove(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
                for (Path child : children) remove(child);
            }
        }
        Files.deleteIfExists(path);
    }
}
