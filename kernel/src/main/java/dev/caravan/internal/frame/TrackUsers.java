package dev.caravan.internal.frame;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;

import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Slots;
import dev.caravan.internal.track.RouteData;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the followers whose route has a track, for an edit. That takes one pass over the crowd, with no garbage. In a run of
 * edits with no other change between them, an index soon pays for itself, and each edit then costs only what it touches.
 */
final class TrackUsers {
    private static final int PASSES_BEFORE_INDEX = 8;

    private final Slots slots;
    private final ChangeLog changes;
    private final SlotList passed = new SlotList();
    private @Nullable IdentityHashMap<TrackData, SlotList> index;
    private long version = -1;
    private int passes;

    TrackUsers(Slots slots, ChangeLog changes) {
        this.slots = slots;
        this.changes = changes;
    }

    /** The blocks are up to date. From the index, a slot may come twice. */
    SlotList of(TrackData track) {
        if (version != changes.version()) {
            forget();
        }
        if (index == null && ++passes > PASSES_BEFORE_INDEX) {
            index = indexAll();
        }
        passed.count = 0;
        if (index != null) {
            SlotList found = index.remove(track);
            return found == null ? passed : found;
        }
        for (int slot = 0; slot < slots.size(); slot++) {
            Block block = slots.block(slot >> SHIFT);
            RouteData route = block.route(slot & MASK);
            if (route == null ? block.track(slot & MASK) == track : route.hasFrom(0, track)) {
                passed.add(slot);
            }
        }
        return passed;
    }

    /** Ends an edit: the followers that were found now have another track. */
    void nowHave(SlotList users, TrackData edited) {
        for (int k = 0; index != null && k < users.count; k++) {
            add(index, edited, users.slots[k]);
        }
        version = changes.version();
    }

    /** Lets go of the tracks. */
    void forget() {
        index = null;
        passes = 0;
    }

    private IdentityHashMap<TrackData, SlotList> indexAll() {
        IdentityHashMap<TrackData, SlotList> all = new IdentityHashMap<>();
        for (int slot = 0; slot < slots.size(); slot++) {
            Block block = slots.block(slot >> SHIFT);
            RouteData route = block.route(slot & MASK);
            for (int leg = 0; leg < (route == null ? 1 : route.legs.length); leg++) {
                add(all, route == null ? block.track(slot & MASK) : route.legs[leg], slot);
            }
        }
        return all;
    }

    private static void add(IdentityHashMap<TrackData, SlotList> lists, TrackData track, int slot) {
        SlotList list = lists.get(track);
        if (list == null) {
            list = new SlotList();
            lists.put(track, list);
        }
        if (list.count == 0 || list.slots[list.count - 1] != slot) {
            list.add(slot);
        }
    }

    /** A list that grows. */
    static final class SlotList {
        int[] slots = new int[2];
        int count;

        void add(int slot) {
            slots = count < slots.length ? slots : Arrays.copyOf(slots, 2 * count);
            slots[count++] = slot;
        }
    }
}
