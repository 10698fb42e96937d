package arena.host;

import java.io.File;
import java.io.FileDescriptor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** What a match may leave in the JVM: threads, properties, open files and memory. */
final class Leftovers {
    private static final List<String> JAVAS_PROPERTIES =
        List.of("java.", "javax.", "jdk.", "sun.", "com.sun.", "awt.", "file.", "line.", "os.", "path.", "user.");
    /** Java sets the first when it is asked the time, and we set the second. */
    private static final List<String> HARMLESS_PROPERTIES = List.of("user.timezone", "sun.java.command");
    private static final long NANOSECONDS_FOR_LAST_THREADS = 50_000_000;
    /** Each keeps its match's classes for good. */
    private static final int MAX_STOPPED_THREADS = 100;
    private static final int MAX_OPEN_FILES = 200;
    private static final long MAX_KEPT_BYTES = 256 << 20;

    private final Set<Thread> javasThreads = new HashSet<>(allThreads());
    private final Set<Thread> stopped = new CopyOnWriteArraySet<>();
    private final Properties properties = (Properties) System.getProperties().clone();

    /** Whether Java reads it, perhaps only once. */
    static boolean isJavas(Object property) {
        for (String start : JAVAS_PROPERTIES)
            if (String.valueOf(property).startsWith(start)) return true;
        return false;
    }

    /** A thread that has called exit, and never runs again. */
    void addStopped(Thread thread) {
        stopped.add(thread);
    }

    /** Null if there is none. */
    Thread threadThatKeepsJvmAlive() {
        for (Thread thread : refereesThreads())
            if (!thread.isDaemon()) return thread;
        return null;
    }

    /** Puts back what it can, and returns whether the JVM is then as good as new. */
    boolean clear() {
        return threadsEnd() && restoreProperties() && stopped.size() < MAX_STOPPED_THREADS && FileDescriptor.in.valid()
            && FileDescriptor.out.valid() && FileDescriptor.err.valid()
            && new File("/proc/self/fd").list().length < MAX_OPEN_FILES && hasItsMemory();
    }

    private boolean threadsEnd() {
        long start = System.nanoTime();
        for (List<Thread> left = refereesThreads(); !left.isEmpty(); left = refereesThreads()) {
            if (System.nanoTime() - start > NANOSECONDS_FOR_LAST_THREADS) return false;
            try {
                left.get(0).join(1);
            } catch (InterruptedException exitWasCalled) {
                // It was meant for an earlier wait.
            }
        }
        return true;
    }

    private boolean restoreProperties() {
        Properties now = System.getProperties();
        Set<Object> keys = new HashSet<>(now.keySet());
        keys.addAll(properties.keySet());
        for (Object key : keys) {
            Object before = properties.get(key);
            if (HARMLESS_PROPERTIES.contains(key) || (before != null && before.equals(now.get(key)))) continue;
            if (isJavas(key)) return false;
            if (before == null) now.remove(key);
            else now.put(key, before);
        }
        return true;
    }

    /** Only a stopped thread keeps what a match has made. */
    private boolean hasItsMemory() {
        Runtime runtime = Runtime.getRuntime();
        long allowed = Math.min(runtime.maxMemory() / 8, MAX_KEPT_BYTES);
        if (stopped.isEmpty() || runtime.totalMemory() - runtime.freeMemory() < allowed) return true;
        System.gc();
        return runtime.totalMemory() - runtime.freeMemory() < allowed / 2;
    }

    private List<Thread> refereesThreads() {
        List<Thread> threads = new ArrayList<>(allThreads());
        threads.removeIf(thread -> javasThreads.contains(thread) || stopped.contains(thread) || isIdleHelper(thread));
        return threads;
    }

    /** Java starts these when they are first needed, and they hold nothing of a match. */
    private static boolean isIdleHelper(Thread thread) {
        if (thread instanceof ForkJoinWorkerThread)
            return ((ForkJoinWorkerThread) thread).getPool() == ForkJoinPool.commonPool()
                && ForkJoinPool.commonPool().isQuiescent();
        return thread.isDaemon() && thread.getName().startsWith("process reaper");
    }

    private static List<Thread> allThreads() {
        ThreadGroup root = Thread.currentThread().getThreadGroup().getParent();
        for (int room = 64;; room *= 2) {
            Thread[] threads = new Thread[room];
            int count = root.enumerate(threads);
            if (count < room) return Arrays.asList(threads).subList(0, count);
        }
    }
}
