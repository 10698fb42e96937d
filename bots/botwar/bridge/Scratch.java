package arena;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;

/** The folder that Welcome names as {@code path}: a private one, which lasts as long as the process. */
final class Scratch extends Thread {
    private static final String PREFIX = "arena-plug-in-";

    private final Path folder;

    private Scratch(Path folder) {
        this.folder = folder;
    }

    static Path create() throws IOException {
        String chosen = System.getenv().getOrDefault("TMPDIR", "");
        boolean fitsInMessage = chosen.matches("/[^(),=|\\r\\n]*");
        Path parent = Path.of(fitsInMessage && Files.isWritable(Path.of(chosen)) ? chosen : "/tmp");
        Path folder = parent.resolve(PREFIX + ProcessHandle.current().pid() + "-" + System.nanoTime());
        Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Runtime.getRuntime().addShutdownHook(new Scratch(folder));
        removeOrphans(parent, Files.getOwner(folder));
        return folder;
    }

    @Override
    public void run() {
        try {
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
                if (ProcessHandle.of(pid).isEmpty() && Files.getOwner(other, NOFOLLOW_LINKS).equals(user)) remove(other);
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
