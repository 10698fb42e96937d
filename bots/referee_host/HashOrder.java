package arena.host;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Notices when a referee walks a hash table whose keys have identity hashes, as enums do and objects with no hashCode
 * method. Every new JVM deals the same such hashes, so a seed gives the same match. One that has run before deals others.
 */
final class HashOrder {
    /** So that to take the first key of a large table stays quick. */
    private static final int KEYS_LOOKED_AT = 8;
    /** How far into a key to look, since its parts may lead back to it. */
    private static final int MAX_DEPTH = 3;
    private static final List<String> BLIND_TO_ORDER = List.of("hashCode", "equals", "containsAll", "removeAll", "retainAll");
    /** These wire a referee up, log, and draw for CodinGame's viewer. No rule depends on their order. */
    private static final List<String> HARMLESS_WALKERS =
        List.of("com.google.inject.", "org.apache.logging.", "com.codingame.gameengine.module.");
    private static final List<String> GO_BETWEENS =
        List.of("arena.host.H", "java.lang.Iterable", "java.util.Abstract", "java.util.Array", "java.util.Collection",
                "java.util.Immutable", "java.util.Linked", "java.util.Map", "java.util.Spliterator", "java.util.stream.");

    private static final ClassValue<Boolean> HAS_IDENTITY_HASH = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (!Hooks.isReferees(type)) return type == Object.class || type.isArray() || Enum.class.isAssignableFrom(type);
            try {
                Class<?> owner = type.getMethod("hashCode").getDeclaringClass();
                return owner == Object.class || owner == Enum.class;
            } catch (NoSuchMethodException | LinkageError unknown) {
                return true;
            }
        }
    };
    /** Those of the referee's own that may hold an object. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; Hooks.isReferees(owner); owner = owner.getSuperclass())
                for (Field field : owner.getDeclaredFields())
                    if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive() && field.trySetAccessible())
                        fields.add(field);
            return fields;
        }
    };
    private static final AtomicInteger PROBES = new AtomicInteger();
    /** While this thread looks at a table: whether a hash that it asked for was made from an identity hash. */
    private static final ThreadLocal<Boolean> FOUND = new ThreadLocal<>();

    private HashOrder() {}

    static void addTo(Prologues prologues) {
        for (String walker : List.of("HashMap$HashIterator", "HashMap$HashMapSpliterator", "Hashtable$Enumerator",
                                     "IdentityHashMap$IdentityHashMapIterator", "IdentityHashMap$IdentityHashMapSpliterator",
                                     "WeakHashMap$HashIterator", "WeakHashMap$WeakHashMapSpliterator"))
            prologues.add("walk", Prologues.Passes.SECOND, "java.util." + walker, "<init>");
        for (String table : List.of("HashMap", "Hashtable", "IdentityHashMap", "WeakHashMap"))
            prologues.add("walk", Prologues.Passes.FIRST, "java.util." + table, "forEach", "replaceAll", "keysToArray",
                          "valuesToArray");
        for (String view : List.of("KeySet", "Values", "EntrySet"))
            prologues.add("walkView", Prologues.Passes.FIRST, "java.util.HashMap$" + view, "forEach");
        String concurrent = "java.util.concurrent.ConcurrentHashMap";
        prologues.add("walk", Prologues.Passes.FIRST, concurrent, "forEach", "values", "entrySet", "keys", "elements");
        prologues.add("walk", Prologues.Passes.FIRST, concurrent + "$KeySetView", "forEach", "iterator", "spliterator");
        for (String set : List.of("Set12", "SetN"))
            prologues.add("walkShuffled", Prologues.Passes.FIRST, "java.util.ImmutableCollections$" + set, "iterator");
        prologues.add("walkShuffled", Prologues.Passes.FIRST, "java.util.ImmutableCollections$MapN", "entrySet");
        prologues.add("hash", Prologues.Passes.FIRST, "java.lang.Enum", "hashCode");
        prologues.add("hash", Prologues.Passes.FIRST, "java.util.Objects", "hashCode", "hash");
    }

    /** `table` is a map, or the set of its keys. */
    static void check(Object table) {
        if (table instanceof LinkedHashMap || FOUND.get() != null) return;
        Collection<?> keys = table instanceof Map ? ((Map<?, ?>) table).keySet() : (Collection<?>) table;
        if (keys.size() < 2) return;
        FOUND.set(false);
        PROBES.incrementAndGet();
        try {
            probe(keys, table instanceof IdentityHashMap);
            String place = FOUND.get() ? Hooks.stack().walk(frames -> placeThatSeesOrder(frames.iterator())) : null;
            if (place != null) Run.current.refuse("walks a hash table in the order of identity hashes, at " + place);
        } catch (RuntimeException changedMeanwhile) {
            // The referee's own walk meets the same.
        } finally {
            PROBES.decrementAndGet();
            FOUND.set(null);
        }
    }

    /** `table` comes from Set.of or Map.of, whose order each JVM draws once. A kept one would repeat its draw. */
    static void checkShuffled(Object table) {
        if (FOUND.get() != null || (table instanceof Map ? ((Map<?, ?>) table).size() : ((Set<?>) table).size()) < 2) return;
        FOUND.set(false);
        try {
            // Java walks such tables for itself too, so only its collections may stand between the table and the referee.
            String place = Hooks.stack().walk(frames -> placeThatSeesOrder(frames.takeWhile(
                frame -> Hooks.isReferees(frame.getDeclaringClass()) || startsWithAny(frame.getClassName(), GO_BETWEENS)).iterator()));
            if (place != null) Run.current.refuse("walks a table of Set.of or Map.of, whose order each JVM draws once, at " + place);
        } finally {
            FOUND.set(null);
        }
    }

    private static boolean startsWithAny(String name, List<String> starts) {
        for (String start : starts)
            if (name.startsWith(start)) return true;
        return false;
    }

    static boolean isProbing() {
        return PROBES.get() > 0 && FOUND.get() != null;
    }

    /** An array is the arguments of Objects.hash. */
    static void notePart(Object part) {
        if (part instanceof Object[]) noteEach(Arrays.asList((Object[]) part), 0);
        else note(part, 0);
    }

    private static void probe(Collection<?> keys, boolean byIdentity) {
        Iterator<?> each = keys.iterator();
        for (int i = 0; i < KEYS_LOOKED_AT && each.hasNext() && !FOUND.get(); i++) {
            Object key = each.next();
            if (key == null) continue;
            note(key, 0);
            if (byIdentity && Hooks.isReferees(key.getClass())) FOUND.set(true);
            else if (!byIdentity) key.hashCode(); // The hooks see what it is made of.
        }
    }

    private static void note(Object part, int depth) {
        if (part == null || depth > MAX_DEPTH || FOUND.get()) return;
        if (part instanceof List || part instanceof Set) noteEach((Collection<?>) part, depth + 1);
        else if (part instanceof Map) noteEach(((Map<?, ?>) part).entrySet(), depth);
        else if (part instanceof Map.Entry)
            noteEach(Arrays.asList(((Map.Entry<?, ?>) part).getKey(), ((Map.Entry<?, ?>) part).getValue()), depth + 1);
        else if (part instanceof Class ? Hooks.isReferees((Class<?>) part) : HAS_IDENTITY_HASH.get(part.getClass())) FOUND.set(true);
        else noteFields(part, depth + 1);
    }

    /** No hook sees Object.hashCode, which is native, so a hashCode method is taken to use all that its object holds. */
    private static void noteFields(Object part, int depth) {
        try {
            for (Field field : FIELDS.get(part.getClass())) {
                Object value = field.get(part);
                if (value instanceof Object[]) noteEach(Arrays.asList((Object[]) value), depth);
                else if (value != null && !value.getClass().isArray() && !(value instanceof Enum)) note(value, depth);
            }
        } catch (IllegalAccessException | LinkageError unknown) {
            FOUND.set(true);
        }
    }

    private static void noteEach(Collection<?> parts, int depth) {
        for (Object part : parts) note(part, depth);
    }

    /** Null if the order cannot matter. */
    private static String placeThatSeesOrder(Iterator<StackWalker.StackFrame> frames) {
        while (frames.hasNext()) {
            StackWalker.StackFrame frame = frames.next();
            String type = frame.getClassName();
            if (type.startsWith("java.util.Abstract") && BLIND_TO_ORDER.contains(frame.getMethodName())) return null;
            if (!Hooks.isReferees(frame.getDeclaringClass())) continue;
            if (startsWithAny(type, HARMLESS_WALKERS)) return null;
            return frame.getFileName() == null ? type : frame.getFileName() + ":" + frame.getLineNumber();
        }
        return null;
    }
}
