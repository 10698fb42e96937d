package arena.host;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * Runs a referee's main method once for each match, with new classes each time:
 * {@code Host TOKEN jar|class TARGET watch|ignore ###|engine}. The fourth word says what to do about {@link HashOrder}.
 * The JVM stays only after a run that ended well and left nothing behind. Otherwise it exits as the referee's own would.
 *
 * <p>It must be on the boot class path, since Java's own classes call its {@link Hooks}, and it must be the JVM's agent
 * too, to make them do so. {@code Host pack} writes the jar for that.
 */
public final class Host {
    private static Instrumentation instrumentation;

    private Host() {}

    public static void premain(String options, Instrumentation given) {
        instrumentation = given;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("pack")) {
            pack();
            return;
        }
        Channel channel = new Channel(arguments[0], arguments[4].equals("###"));
        try {
            Program program = new Program(instrumentation, arguments[1].equals("jar"), arguments[2]);
            Hooks.install(instrumentation, arguments[3].equals("watch"));
            serve(channel, program);
        } catch (Exception | LinkageError failure) {
            channel.refuse("cannot be run in a JVM that stays (" + failure + ")");
        }
    }

    private static void serve(Channel channel, Program program) throws IOException, ReflectiveOperationException {
        Thread.currentThread().setName("arena host");
        Leftovers leftovers = new Leftovers();
        for (Channel.Request request = channel.next(); request != null; request = channel.next()) {
            Run run = new Run(channel, request.standIns, leftovers);
            program.load();
            program.describe(request.arguments);
            int status = run.play(program, request.arguments.toArray(new String[0]));
            if (status != 0 || run.hasSpoiledJvm() || !leftovers.clear()) System.exit(status);
            program.unload();
            channel.reportDone();
        }
        Runtime.getRuntime().halt(0);
    }

    private static void pack() throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        for (String line : List.of("Manifest-Version 1.0", "Premain-Class arena.host.Host", "Can-Retransform-Classes true"))
            attributes.putValue(line.split(" ")[0], line.split(" ")[1]);
        new JarOutputStream(new FileOutputStream("agent.jar"), manifest).close();
    }
}
