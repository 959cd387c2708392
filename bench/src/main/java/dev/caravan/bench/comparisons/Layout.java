package dev.caravan.bench.comparisons;

import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ways to keep a 2D crowd's state. Each runs the very same {@link Body}. */
public enum Layout {
    ARRAYS("arrays"),
    /** Eclipse Collections' primitive lists. */
    LISTS("lists"),
    /** An object each, in the order of the loop, as just after a level has loaded. */
    OBJECTS("objects in order"),
    /** An object each, in any order, as after some minutes of spawning. */
    SCATTERED("scattered objects");

    private final String label;

    Layout(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** What a frame does for a follower. */
    public enum Body {
        /** Moves a follower along a chord table of 16 steps with a cursor, and evaluates the table's cubic. */
        LOOKUP("a loop with a lookup"),
        /** Only evaluates a follower's own copy of a cubic, as the kernel's last pass does. */
        ARITHMETIC("a loop that can be vectorised");

        private final String label;

        Body(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public Mover create(Body body, Scene scene) {
        return body == Body.LOOKUP ? LookupLayouts.create(this, scene) : ArithmeticLayouts.create(this, scene);
    }

    /** Makes an object for each slot, so that they lie in memory as this layout says. */
    <T> T[] allocate(T[] slots, IntFunction<T> create) {
        List<Integer> order = IntStream.range(0, slots.length).boxed().collect(Collectors.toList());
        if (this == SCATTERED) {
            Collections.shuffle(order, new Random(4));
        }
        List<T> made = order.stream().map(create::apply).toList();
        // A young collection moves objects into the order of what refers to them. Once they are old, they stay.
        System.gc();
        IntStream.range(0, slots.length).forEach(k -> slots[order.get(k)] = made.get(k));
        return slots;
    }
}
