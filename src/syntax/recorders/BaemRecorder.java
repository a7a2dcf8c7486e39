/**
 * Writes what the probes in a Java program see. ../probes.rs describes the lines.
 *
 * <p>It is appended to the program, so it imports nothing.
 */
final class BaemRecorder {
    private static final int[] SETTINGS = {0, 0, 0, 0, 0, 0};
    private static final int WIDTH = SETTINGS[0], INNER_WIDTH = SETTINGS[1], OFTEN = SETTINGS[2];
    private static final int MOST_PROBES = SETTINGS[3], MOST_LETTERS = SETTINGS[4];
    private static final int RESUME = SETTINGS[5], KEPT = 6, DEPTH = 4;
    private static final String MORE = "[\"?\",\"\\u2026\"]";

    /** A method's variables are kept while it calls another, which may change what they hold. */
    private static final java.util.Map<String, Object> variables = new java.util.LinkedHashMap<>();
    private static final java.util.Map<String, String[]> seen = new java.util.HashMap<>();
    private static final java.io.PrintStream output = System.out, errors = System.err;
    private static int[] visits = new int[1 << 14];
    private static int probes, letters, kept, missed;
    private static boolean isNoting;

    private BaemRecorder() {}

    static synchronized boolean step(int place, String keys, Object[] values) {
        // Reading one of the program's own collections runs its methods.
        if (isNoting) return true;
        if (++probes > MOST_PROBES || letters > MOST_LETTERS) {
            write(new StringBuilder("["));
            System.exit(0);
        }
        boolean isKept = false;
        for (int i = KEPT; i < SETTINGS.length; i++) isKept |= SETTINGS[i] == place;
        if (isKept && ++kept == RESUME) visits = new int[visits.length];
        if (!isKept && ++visits[place] > OFTEN) {
            missed = 1;
            return true;
        }
        isNoting = true;
        String[] names = keys.split(" ");
        for (int i = 0; i < values.length; i++) variables.put(names[i], values[i]);
        StringBuilder line = new StringBuilder("[").append(place).append(',').append(missed);
        for (String key : variables.keySet()) addChanges(line, key, variables.get(key));
        write(line);
        isNoting = false;
        missed = 0;
        return true;
    }

    private static void addChanges(StringBuilder line, String key, Object value) {
        boolean isLong = value != null && value.getClass().isArray() && length(value) > 16;
        String[] now = new String[isLong ? Math.min(WIDTH, length(value)) : 1];
        for (int i = 0; i < now.length; i++) {
            Object item = isLong ? java.lang.reflect.Array.get(value, i) : value;
            now[i] = add(new StringBuilder(), item, isLong ? DEPTH - 1 : DEPTH).toString();
        }
        String[] before = seen.put(key, now);
        if (before == null || before.length != now.length) {
            add(addText(line.append(",["), key).append(','), value, DEPTH).append(']');
            return;
        }
        for (int i = 0; i < now.length; i++) {
            if (now[i].equals(before[i])) continue;
            addText(line.append(",["), key).append(',');
            (isLong ? line.append(i).append(',') : line).append(now[i]).append(']');
        }
    }

    private static void write(StringBuilder line) {
        letters += line.length();
        output.print('\u001e');
        output.flush();
        errors.print(line.insert(0, '\u001e').append("]\n"));
    }

    private static int length(Object array) {
        return java.lang.reflect.Array.getLength(array);
    }

    private static StringBuilder add(StringBuilder out, Object value, int depth) {
        if (value instanceof Double || value instanceof Float || value == null) {
            return addText(out.append("[\"?\","), String.valueOf(value)).append(']');
        }
        if (value instanceof Number || value instanceof Boolean) return out.append(value);
        if (value instanceof Character && (Character) value < ' ') return out.append(+(Character) value);
        if (value instanceof Character || value instanceof String) return addText(out, value.toString());
        if (value instanceof Enum) return addText(out, ((Enum<?>) value).name());
        if (depth == 0) return out.append(MORE);
        if (value.getClass().isArray()) return addGroup(out, 'l', value, depth);
        if (value instanceof java.util.Collection) {
            char kind = value instanceof java.util.Set ? 's' : 'l';
            return addGroup(out, kind, ((java.util.Collection<?>) value).toArray(), depth);
        }
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (value instanceof java.util.Map) {
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                java.util.Collections.addAll(parts, entry.getKey(), entry.getValue());
            }
            return addGroup(out, 'm', parts.toArray(), depth);
        }
        // All the fields of the program's own classes, and the public ones of others, such as Point.
        Class<?> type = value.getClass();
        boolean isOwn = type.getClassLoader() == BaemRecorder.class.getClassLoader();
        for (java.lang.reflect.Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                if (isOwn) field.setAccessible(true);
                java.util.Collections.addAll(parts, field.getName(), field.get(value));
            } catch (IllegalAccessException hidden) {
                return out.append("null");
            }
        }
        return parts.isEmpty() ? out.append("null") : addGroup(out, 'o', parts.toArray(), depth);
    }

    private static StringBuilder addGroup(StringBuilder out, char kind, Object array, int depth) {
        int width = depth < DEPTH && kind == 'l' ? INNER_WIDTH : WIDTH;
        out.append("[\"").append(kind).append('"');
        for (int i = 0, count = Math.min(width, length(array)); i < count; i++) {
            if (array instanceof int[]) out.append(',').append(((int[]) array)[i]);
            else add(out.append(','), java.lang.reflect.Array.get(array, i), depth - 1);
        }
        return (length(array) > width ? out.append(',').append(MORE) : out).append(']');
    }

    private static StringBuilder addText(StringBuilder out, String text) {
        out.append('"');
        for (char c : text.substring(0, Math.min(80, text.length())).toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') out.append(c);
            else out.append("\\u").append(Integer.toHexString(c % 0xd800 + 0x10000).substring(1));
        }
        return out.append('"');
    }
}
