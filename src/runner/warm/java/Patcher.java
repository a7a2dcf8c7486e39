package baem_warm;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Changes a class file so that the program can share a JVM.
 *
 * <p>`System.exit`, `IO.readln`, the standard descriptors and "/dev/stdin" become those of `Case`.
 * And each jump backwards takes a detour through `Case.lap`, added after the method's last
 * instruction so that nothing moves. Chapter 4 of the JVM's specification gives the format.
 */
final class Patcher {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7;
    private static final int FIELD = 9, METHOD = 10, NAME_AND_TYPE = 12;
    /** The bytes that follow each tag of a constant, a text's own apart. */
    private static final int[] CONSTANT_SIZES = {
        0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
    };

    private static final int IINC = 132, IFEQ = 153, GOTO = 167, INVOKESTATIC = 184;
    private static final int TABLESWITCH = 170, LOOKUPSWITCH = 171, WIDE = 196;
    private static final int IFNULL = 198, IFNONNULL = 199;
    /** The length of each instruction, twenty opcodes to a group. */
    private static final String LENGTHS =
            "11111111111111112323" + "32222211111111111111" + "11111111111111222221"
            + "11111111111111111111" + "11111111111111111111" + "11111111111111111111"
            + "11111111111131111111" + "11111111111113333333" + "33333333320011111133"
            + "33333553231133110433" + "55";

    private final ByteBuffer in;
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(written);
    /** Where each constant starts, at its tag. */
    private final int[] constants;

    private Patcher(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
        constants = new int[in.getChar(8)];
    }

    static byte[] patch(byte[] bytes) throws IOException {
        Patcher patcher = new Patcher(bytes);
        patcher.copy(8); // The magic number and the version.
        patcher.copyConstants();
        patcher.copy(6); // The flags, the class and its superclass.
        patcher.copy(2 * patcher.copyCount()); // The interfaces.
        patcher.copyMembers(); // The fields.
        patcher.copyMembers(); // The methods.
        patcher.copy(patcher.in.remaining());
        return patcher.written.toByteArray();
    }

    private void copyConstants() throws IOException {
        int end = 10;
        for (int index = 1; index < constants.length; index++) {
            constants[index] = end;
            int tag = in.get(end);
            end += 1 + CONSTANT_SIZES[tag] + (tag == UTF8 ? in.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }

        int added = in.getChar();
        out.writeShort(added + 6);
        for (int index = 1; index < constants.length; index++) {
            int at = constants[index];
            if (at == 0) {
                continue;
            }
            int tag = in.get(at);
            if ((tag == FIELD || tag == METHOD) && hasStandIn(at)) {
                in.putShort(at + 1, (short) (added + 1));
            }
            if (tag == UTF8) {
                in.position(at + 3 + in.getChar(at + 1));
                if (text(index).equals("/dev/stdin")) {
                    addText(Case.INPUT);
                    continue;
                }
            } else {
                in.position(at + 1 + CONSTANT_SIZES[tag]);
            }
            out.write(in.array(), at, in.position() - at);
        }
        addText("baem_warm/Case");
        add(CLASS, added);
        addText("lap");
        addText("()V");
        add(NAME_AND_TYPE, added + 2, added + 3);
        add(METHOD, added + 1, added + 4);
    }

    private boolean hasStandIn(int reference) {
        String owner = text(in.getChar(constants[in.getChar(reference + 1)] + 1));
        String name = text(in.getChar(constants[in.getChar(reference + 3)] + 1));
        return owner.equals("java/lang/System") && name.equals("exit")
                || owner.equals("java/lang/IO") && name.equals("readln")
                || owner.equals("java/io/FileDescriptor") && in.get(reference) == FIELD;
    }

    private void copyMembers() throws IOException {
        for (int members = copyCount(); members > 0; members--) {
            copy(6); // The flags, the name and the type.
            for (int attributes = copyCount(); attributes > 0; attributes--) {
                boolean isCode = text(copyCount()).equals("Code");
                int length = in.getInt();
                if (isCode) {
                    copyCode(length);
                } else {
                    out.writeInt(length);
                    copy(length);
                }
            }
        }
    }

    private void copyCode(int attributeLength) throws IOException {
        int sizes = in.getInt();
        ByteBuffer code = ByteBuffer.allocate(in.getInt());
        in.get(code.array());
        ByteBuffer detours = ByteBuffer.allocate(2 * code.capacity());
        for (int at = 0; at < code.capacity(); at += instructionLength(code, at)) {
            int opcode = code.get(at) & 0xff;
            boolean jumps =
                    opcode >= IFEQ && opcode <= GOTO || opcode == IFNULL || opcode == IFNONNULL;
            int detour = code.capacity() + detours.position();
            // A jump reaches no further than a short does.
            if (jumps && code.getShort(at + 1) <= 0 && detour + 6 <= Short.MAX_VALUE) {
                int target = at + code.getShort(at + 1);
                code.putShort(at + 1, (short) (detour - at));
                detours.put((byte) INVOKESTATIC).putShort((short) (constants.length + 5));
                detours.put((byte) GOTO).putShort((short) (target - (detour + 3)));
            }
        }
        out.writeInt(attributeLength + detours.position());
        out.writeInt(sizes);
        out.writeInt(code.capacity() + detours.position());
        out.write(code.array());
        out.write(detours.array(), 0, detours.position());
        copy(attributeLength - 8 - code.capacity());
    }

    private static int instructionLength(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xff;
        int table = (at + 4) / 4 * 4;
        switch (opcode) {
            case TABLESWITCH:
                return table - at + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
            case LOOKUPSWITCH:
                return table - at + 8 + 8 * code.getInt(table + 4);
            case WIDE:
                return (code.get(at + 1) & 0xff) == IINC ? 6 : 4;
            default:
                return LENGTHS.charAt(opcode) - '0';
        }
    }

    private String text(int index) {
        int at = constants[index];
        return new String(in.array(), at + 3, in.getChar(at + 1), StandardCharsets.ISO_8859_1);
    }

    private void addText(String text) throws IOException {
        out.writeByte(UTF8);
        out.writeUTF(text);
    }

    private void add(int tag, int... indices) throws IOException {
        out.writeByte(tag);
        for (int index : indices) {
            out.writeShort(index);
        }
    }

    private int copyCount() throws IOException {
        int count = in.getChar();
        out.writeShort(count);
        return count;
    }

    private void copy(int length) throws IOException {
        out.write(in.array(), in.position(), length);
        in.position(in.position() + length);
    }
}
