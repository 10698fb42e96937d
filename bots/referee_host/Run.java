package arena.host;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** One match: what would be the life of a JVM, from its main method to its shutdown hooks. */
final class Run {
    /** The latest, or null before the first. */
    static volatile Run current;

    private final Thread host = Thread.currentThread();
    private final Channel channel;
    private final List<String> standIns;
    private final Leftovers leftovers;
    private final Queue<Thread> shutdownHooks = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean isExiting = new AtomicBoolean();
    private volatile boolean mainHasThrown;
    private volatile boolean hasSpoiledJvm;

    Run(Channel channel, List<String> standIns, Leftovers leftovers) {
        this.channel = channel;
        this.standIns = standIns;
        this.leftovers = leftovers;
    }

    /** Returns the exit status. */
    int play(Program program, String[] arguments) {
        channel.renewStandardStreams();
        ThreadGroup group = new ThreadGroup(host.getThreadGroup().getParent(), "main");
        Thread main = new Thread(group, () -> callMain(program, arguments), "main");
        main.setContextClassLoader(program.loader());
        current = this;
        main.start();
        for (Thread thread = main; thread != null && !isExiting.get(); thread = leftovers.threadThatKeepsJvmAlive())
            join(thread);
        boolean calledExit = isExiting.getAndSet(true);
        shutdownHooks.removeIf(hook -> !Runtime.getRuntime().removeShutdownHook(hook));
        if (channel.hasEnded()) shutdownHooks.clear();
        shutdownHooks.forEach(Thread::start);
        for (Thread hook : shutdownHooks)
            while (hook.isAlive()) join(hook);
        channel.mute();
        return mainHasThrown && !calledExit && !channel.hasEnded() ? 1 : 0;
    }

    /** It returns only if the JVM is really to exit. To throw would run the referee's catch and finally blocks. */
    void exit(int status) {
        if (Thread.currentThread() == host || (status != 0 && !isExiting.get() && !channel.hasEnded())) return;
        leftovers.addStopped(Thread.currentThread());
        if (!isExiting.getAndSet(true)) host.interrupt();
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    void addShutdownHook(Thread hook) {
        shutdownHooks.add(hook);
    }

    /** The arena ends the stand-ins. Any other process may leave children that only the JVM's end would reach. */
    void noteProcess(List<String> command) {
        if (command.isEmpty() || !standIns.contains(command.get(0))) spoilJvm();
    }

    /** This match is sound, but a later one might not be. */
    void spoilJvm() {
        hasSpoiledJvm = true;
    }

    boolean hasSpoiledJvm() {
        return hasSpoiledJvm;
    }

    /** This match might go otherwise in a new JVM. */
    void refuse(String reason) {
        channel.refuse(reason);
    }

    private void callMain(Program program, String[] arguments) {
        try {
            program.main().invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException | LinkageError failure) {
            mainHasThrown = true;
            Thread thread = Thread.currentThread();
            Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
            thread.getUncaughtExceptionHandler().uncaughtException(thread, cause);
        }
    }

    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException exitWasCalled) {
            // The caller looks again.
        }
    }
}
