package arena;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a class declares and uses, read without loading it. The format is chapter 4 of the JVM Specification. */
final class ClassFile {
    static final class Member {
        final String owner;
        final String name;
        final String type;

        Member(String owner, String name, String type) {
            this.owner = owner;
            this.name = name;
            this.type = type;
        }
    }

    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9, INTERFACE_METHOD = 11,
                             METHOD_HANDLE = 15, METHOD_TYPE = 16, MODULE = 19, PACKAGE = 20;

    final List<String> parents = new ArrayList<>();
    final List<String> usedClasses = new ArrayList<>();
    final List<Member> usedMembers = new ArrayList<>();
    private final Set<String> declared = new HashSet<>();

    // The constant pool: an entry is a text, or up to two indexes of other entries.
    private final int[] tags;
    private final int[] first;
    private final int[] second;
    private final String[] texts;

    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        in.skipBytes(8); // Magic number and version.
        int size = in.readUnsignedShort();
        tags = new int[size];
        first = new int[size];
        second = new int[size];
        texts = new String[size];
        readPool(in);
        for (int i = 1; i < size; i++) {
            if (tags[i] == CLASS) usedClasses.add(nameAt(i));
            if (tags[i] >= FIELD && tags[i] <= INTERFACE_METHOD)
                usedMembers.add(new Member(nameAt(first[i]), nameAt(second[i]), texts[second[second[i]]]));
        }

        in.skipBytes(4); // Access flags and this class.
        int superclass = in.readUnsignedShort();
        if (superclass != 0) parents.add(nameAt(superclass));
        for (int left = in.readUnsignedShort(); left > 0; left--) parents.add(nameAt(in.readUnsignedShort()));
        readMembers(in); // Fields.
        readMembers(in); // Methods.
    }

    boolean declares(Member member) {
        return declared.contains(member.name + ";" + member.type);
    }

    private String nameAt(int index) {
        return texts[first[index]];
    }

    private void readPool(DataInputStream in) throws IOException {
        for (int i = 1; i < tags.length; i++) {
            int tag = in.readUnsignedByte();
            tags[i] = tag;
            if (tag == UTF8) {
                texts[i] = in.readUTF();
            } else if (tag == LONG || tag == DOUBLE) {
                in.skipBytes(8);
                i++; // These fill two entries.
            } else if (tag == METHOD_HANDLE) {
                in.skipBytes(3);
            } else {
                first[i] = in.readUnsignedShort();
                boolean single = tag == CLASS || tag == STRING || tag == METHOD_TYPE || tag == MODULE || tag == PACKAGE;
                if (!single) second[i] = in.readUnsignedShort();
            }
        }
    }

    private void readMembers(DataInputStream in) throws IOException {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            in.skipBytes(2); // Access flags.
            declared.add(texts[in.readUnsignedShort()] + ";" + texts[in.readUnsignedShort()]);
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                in.skipBytes(2);
                in.skipBytes(in.readInt());
            }
        }
    }
}
