package dev.caravan.bench.scenes;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The heap that our own objects and their arrays hold, with 12-byte headers and 4-byte references as on any heap under
 * 32 GB. JOL could measure this, but it prints warnings to standard output, which
 * would spoil {@code --json}, and needs {@code Unsafe}, which JDK 25 warns of too.
 */
public final class Footprint {
    private static final Map<Class<?>, Integer> SIZES =
            Map.of(long.class, 8, double.class, 8, short.class, 2, char.class, 2, byte.class, 1, boolean.class, 1);

    private Footprint() {}

    public static long of(Object... roots) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(roots));
        long total = 0;
        while (!waiting.isEmpty()) {
            Object object = waiting.pop();
            if (seen.add(object)) {
                total += ((object.getClass().isArray() ? array(object, waiting) : fields(object, waiting)) + 7) / 8 * 8;
            }
        }
        return total;
    }

    private static long array(Object array, Deque<Object> waiting) {
        if (array instanceof Object[] elements) {
            Arrays.stream(elements).filter(Objects::nonNull).forEach(waiting::push);
        }
        return 16
                + (long) Array.getLength(array)
                        * SIZES.getOrDefault(array.getClass().getComponentType(), 4);
    }

    private static long fields(Object object, Deque<Object> waiting) {
        long bytes = 12;
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    bytes += SIZES.getOrDefault(field.getType(), 4);
                    try {
                        Object value =
                                !field.getType().isPrimitive() && field.trySetAccessible() ? field.get(object) : null;
                        if (value != null) {
                            waiting.push(value);
                        }
                    } catch (IllegalAccessException e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
        }
        return bytes;
    }
}
