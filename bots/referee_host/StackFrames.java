package arena.host;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A method's StackMapTable, as in section 4.7.4 of the JVM Specification. */
final class StackFrames {
    private static final int SAME_WITH_ITEM = 64, SHORT_FORMS_END = 128, SAME_WITH_ITEM_EXTENDED = 247, SAME_EXTENDED = 251,
                             FULL = 255;
    private static final int OBJECT = 7, UNINITIALIZED = 8;

    private final ByteBuffer in;
    private final ByteBuffer out;
    private final int shift;

    private StackFrames(int shift, byte[] table) {
        this.shift = shift;
        in = ByteBuffer.wrap(table);
        out = ByteBuffer.allocate(2 * table.length + 2 * ByteBuffer.wrap(table).getChar());
    }

    /** The table for the same code with `shift` more bytes before it. */
    static byte[] movedBy(int shift, byte[] table) {
        StackFrames frames = new StackFrames(shift, table);
        int count = frames.copyNumber(0);
        for (int i = 0; i < count; i++) frames.copyFrame(i == 0 ? shift : 0); // Each counts from the one before.
        return Arrays.copyOf(frames.out.array(), frames.out.position());
    }

    /** A short form becomes the extended one, which has room for any offset. */
    private void copyFrame(int added) {
        int kind = Byte.toUnsignedInt(in.get());
        int offset = kind < SHORT_FORMS_END ? kind % SAME_WITH_ITEM : in.getChar();
        if (kind < SHORT_FORMS_END) kind = kind < SAME_WITH_ITEM ? SAME_EXTENDED : SAME_WITH_ITEM_EXTENDED;
        out.put((byte) kind).putChar((char) (offset + added));
        if (kind == FULL) {
            copyTypes(copyNumber(0));
            copyTypes(copyNumber(0));
        } else {
            copyTypes(kind == SAME_WITH_ITEM_EXTENDED ? 1 : kind - SAME_EXTENDED);
        }
    }

    private void copyTypes(int count) {
        for (int i = 0; i < count; i++) {
            byte tag = in.get();
            out.put(tag);
            if (tag == OBJECT || tag == UNINITIALIZED) copyNumber(tag == UNINITIALIZED ? shift : 0);
        }
    }

    private int copyNumber(int added) {
        int number = in.getChar() + added;
        out.putChar((char) number);
        return number;
    }
}
