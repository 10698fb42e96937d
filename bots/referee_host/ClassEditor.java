package arena.host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Puts a call at the start of methods in a class file. The format is chapter 4 of the JVM Specification. */
final class ClassEditor {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    /** By the tag of a constant. */
    private static final int[] CONSTANT_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int INVOKESTATIC = 0xb8;
    /** A switch is aligned to four bytes, and jumps are relative, so the code that follows stays as it is. */
    private static final int PROLOGUE_BYTES = 4;

    private final byte[] bytes;
    private final ByteBuffer in;
    private final Map<Integer, String> texts = new HashMap<>();
    private final ByteArrayOutputStream pool = new ByteArrayOutputStream();
    private int poolSize;

    ClassEditor(byte[] bytes) throws IOException {
        this.bytes = bytes;
        in = ByteBuffer.wrap(bytes).position(8);
        poolSize = in.getChar();
        for (int i = 1; i < poolSize; i++) {
            int tag = in.get();
            if (tag == UTF8)
                texts.put(i, new DataInputStream(new ByteArrayInputStream(bytes, in.position(), bytes.length)).readUTF());
            skip(tag == UTF8 ? in.getChar() : CONSTANT_BYTES[tag]);
            if (tag == LONG || tag == DOUBLE) i++; // These fill two entries.
        }
        pool.write(bytes, 10, in.position() - 10);
    }

    /** `calls` is by the name of the method. Throws unless the class has one of them. */
    byte[] withPrologues(Map<String, Prologues.Call> calls) throws IOException {
        ByteArrayOutputStream rest = new ByteArrayOutputStream();
        int copied = in.position();
        int oldPoolSize = poolSize;
        skip(6); // Access flags, this class and its superclass.
        skip(2 * in.getChar());
        for (int part = 0; part < 2; part++) { // Fields, which have no code, and methods.
            for (int members = in.getChar(); members > 0; members--) {
                skip(2);
                Prologues.Call call = calls.get(nextText());
                skip(2);
                for (int attributes = in.getChar(); attributes > 0; attributes--) {
                    if (!nextText().equals("Code") || call == null) {
                        skip(in.getInt());
                        continue;
                    }
                    rest.write(bytes, copied, in.position() - copied);
                    skip(4);
                    writeSized(editedCode(call), new DataOutputStream(rest));
                    copied = in.position();
                }
            }
        }
        if (poolSize == oldPoolSize) throw new IOException("no such method");
        rest.write(bytes, copied, bytes.length - copied);
        return ByteBuffer.allocate(10 + pool.size() + rest.size()).put(bytes, 0, 8).putChar((char) poolSize)
            .put(pool.toByteArray()).put(rest.toByteArray()).array();
    }

    /** The tables for debuggers are left out. */
    private byte[] editedCode(Prologues.Call call) throws IOException {
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(code);
        out.writeShort(Math.max(1, in.getChar())); // The depth of the stack.
        out.writeShort(in.getChar());
        int length = in.getInt();
        out.writeInt(length + PROLOGUE_BYTES);
        out.writeByte(call.passes.opcode);
        out.writeByte(INVOKESTATIC);
        String type = call.passes == Prologues.Passes.SECOND_INT ? "(I)V" : "(Ljava/lang/Object;)V";
        out.writeShort(add(METHOD, add(CLASS, add("arena/host/Hooks")), add(NAME_AND_TYPE, add(call.hook), add(type))));
        out.write(take(length));
        int handlers = in.getChar();
        out.writeShort(handlers);
        for (int i = 0; i < 4 * handlers; i++) out.writeShort(in.getChar() + (i % 4 < 3 ? PROLOGUE_BYTES : 0));
        byte[] frames = null;
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
            boolean isFrames = nextText().equals("StackMapTable");
            byte[] attribute = take(in.getInt());
            if (isFrames) frames = StackFrames.movedBy(PROLOGUE_BYTES, attribute);
        }
        out.writeShort(frames == null ? 0 : 1);
        if (frames != null) {
            out.writeShort(add("StackMapTable"));
            writeSized(frames, out);
        }
        return code.toByteArray();
    }

    private static void writeSized(byte[] attribute, DataOutputStream out) throws IOException {
        out.writeInt(attribute.length);
        out.write(attribute);
    }

    private int add(String text) throws IOException {
        pool.write(UTF8);
        new DataOutputStream(pool).writeUTF(text);
        return poolSize++;
    }

    private int add(int tag, int... indexes) throws IOException {
        pool.write(tag);
        for (int index : indexes) new DataOutputStream(pool).writeShort(index);
        return poolSize++;
    }

    private String nextText() {
        return texts.get((int) in.getChar());
    }

    private byte[] take(int count) {
        byte[] taken = new byte[count];
        in.get(taken);
        return taken;
    }

    private void skip(int count) {
        in.position(in.position() + count);
    }
}
