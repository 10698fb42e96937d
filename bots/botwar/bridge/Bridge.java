package arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;

/**
 * Makes a Scalatron plug-in a bot on standard input and output: {@code Bridge play|check NAME JAR [SCALA_LIBRARY]}.
 * {@code check} runs none of the plug-in's code; it prints what is wrong, or whether the jars can be on the class path.
 * If they are, {@code play-from-class-path} starts sooner. {@code Bridge home} prints this Java's home.
 */
final class Bridge {
    private static final int MAX_STACK_TRACES = 10;
    private static final int BUFFER_CHARS = 1 << 16;

    private int failures;

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("home")) {
            System.out.println(System.getProperty("java.home"));
            return;
        }
        try {
            PlugIn plugIn = new PlugIn(arguments[1], Path.of(arguments[2]),
                                       arguments.length > 3 ? Path.of(arguments[3]) : null,
                                       arguments[0].equals("play-from-class-path"));
            if (arguments[0].equals("check")) {
                plugIn.check();
                if (plugIn.fitsClassPath()) System.out.println("fits the class path");
            } else {
                new Bridge().play(plugIn);
            }
        } catch (PlugIn.Unusable problem) {
            System.err.println(problem.getMessage());
            System.exit(2);
        } catch (ReflectiveOperationException | LinkageError failure) {
            Throwable cause = causeOf(failure);
            cause.printStackTrace();
            System.err.println("The plug-in could not be created: " + cause);
            System.exit(1);
        }
        System.exit(0); // The plug-in may have started threads.
    }

    private static Throwable causeOf(Throwable failure) {
        boolean wrapped = failure instanceof InvocationTargetException || failure instanceof ExceptionInInitializerError;
        return wrapped && failure.getCause() != null ? failure.getCause() : failure;
    }

    private void play(PlugIn plugIn) throws IOException, ReflectiveOperationException, PlugIn.Unusable {
        InputStream messages = System.in;
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        Path scratch = Scratch.create(plugIn.ownFolder());
        relay(plugIn.create(), scratch, messages, new FileOutputStream(FileDescriptor.out));
    }

    void relay(PlugIn.Function function, Path scratch, InputStream messages, OutputStream answers) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(messages, UTF_8), BUFFER_CHARS);
        Writer out = new BufferedWriter(new OutputStreamWriter(answers, UTF_8), BUFFER_CHARS);
        for (String message = in.readLine(); message != null; message = in.readLine()) {
            if (message.startsWith("Welcome(") && message.endsWith(")"))
                message = message.substring(0, message.length() - 1) + ",path=" + scratch + ")";
            out.write(answer(function, message).replace('\n', ' ').replace('\r', ' '));
            out.write('\n');
            if (!in.ready()) out.flush();
        }
        out.flush();
    }

    private String answer(PlugIn.Function function, String message) {
        try {
            Object answer = function.apply(message);
            if (answer != null) return answer.toString();
            System.err.println("The plug-in answered null to " + opcodeOf(message));
        } catch (ReflectiveOperationException failure) {
            Throwable cause = causeOf(failure);
            System.err.println("The plug-in threw on " + opcodeOf(message) + ": " + cause);
            if (++failures <= MAX_STACK_TRACES) cause.printStackTrace();
        }
        return "";
    }

    private static String opcodeOf(String message) {
        return message.split("\\(", 2)[0];
    }
}
