package arena.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;

/**
 * The talk with the arena, on descriptors 3 and 4. They may be the pipes of the referee's input and output, so each line
 * of ours has a token that no referee or bot knows. A request has, after tabs, the number of stand-ins, their paths, and
 * the arguments. A report is {@code closed}, {@code done} or {@code unfit REASON}.
 */
final class Channel {
    static final class Request {
        final List<String> standIns;
        final List<String> arguments;

        Request(List<String> words) {
            int end = 2 + Integer.parseInt(words.get(1));
            standIns = words.subList(2, end);
            arguments = words.subList(end, words.size());
        }
    }

    private static final String END = "\n###End";

    private final String token;
    private final boolean stopsAtEnd;
    private final InputStream requests = new FileInputStream("/proc/self/fd/3");
    private final OutputStream reports = new FileOutputStream("/proc/self/fd/4");
    private final InputStream in = new FileInputStream(FileDescriptor.in);
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final OutputStream err = new FileOutputStream(FileDescriptor.err);
    private volatile boolean muted;
    /** How much of END the output has just had. */
    private volatile int ofEnd;

    Channel(String token, boolean stopsAtEnd) throws IOException {
        this.token = token;
        this.stopsAtEnd = stopsAtEnd;
    }

    /** Null at the end. It skips what the last match left unread, and reads no byte that belongs to the next. */
    Request next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = requests.read(); next >= 0; next = requests.read()) {
            if (next != '\n') line.append((char) next);
            else if (line.indexOf(token) >= 0) return new Request(List.of(line.toString().split("\t", -1)));
            else line.setLength(0);
        }
        return null;
    }

    /** The referee may close these without closing the JVM's. */
    void renewStandardStreams() {
        muted = false;
        ofEnd = 1;
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(printer(new Output(out), "stdout.encoding"));
        System.setErr(printer(new Output(err), "stderr.encoding"));
    }

    /** Whether it has written ###End, at which a JVM of its own is killed. Some referees throw then, or read on. */
    boolean hasEnded() {
        return ofEnd == END.length();
    }

    /** A JVM that has exited prints no more. */
    void mute() {
        muted = true;
    }

    void reportDone() throws IOException {
        report("done");
    }

    /** Ends the JVM, and has the match played again in one of the referee's own. The reason goes on from "the referee". */
    void refuse(String reason) {
        try {
            mute();
            report("unfit " + reason.replace('\n', ' '));
        } catch (IOException arenaIsGone) {
            // Then nobody waits for it.
        }
        Runtime.getRuntime().halt(1);
    }

    private void report(String text) throws IOException {
        reports.write((token + text + "\n").getBytes(UTF_8));
    }

    private void lookForEnd(byte[] bytes, int start, int count) {
        int matched = ofEnd;
        for (int i = start; i < start + count && matched < END.length(); i++)
            matched = bytes[i] == END.charAt(matched) ? matched + 1 : bytes[i] == '\n' ? 1 : 0;
        ofEnd = matched;
    }

    private static PrintStream printer(OutputStream stream, String property) {
        String name = System.getProperty(property, System.getProperty("sun." + property));
        return new PrintStream(new BufferedOutputStream(stream), true,
                               name == null ? Charset.defaultCharset() : Charset.forName(name));
    }

    private final class Input extends InputStream {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] bytes, int start, int count) throws IOException {
            if (hasEnded()) Run.current.exit(0);
            return in.read(bytes, start, count);
        }

        @Override
        public int available() throws IOException {
            return in.available();
        }
    }

    private final class Output extends OutputStream {
        private final OutputStream stream;

        Output(OutputStream stream) {
            this.stream = stream;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int count) throws IOException {
            if (muted) return;
            if (stopsAtEnd && stream == out) lookForEnd(bytes, start, count);
            stream.write(bytes, start, count);
        }

        @Override
        public void close() throws IOException {
            if (stream == out && !muted) report("closed");
        }
    }
}
