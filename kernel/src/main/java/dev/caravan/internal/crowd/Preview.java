package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.Columns.ENTRY;
import static dev.caravan.internal.loops.Columns.INVERSE;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.Columns.VELOCITY;
import static dev.caravan.internal.loops.Columns.WAY;
import static dev.caravan.internal.loops.Scratch.OUT_X;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.track.Rows;
import dev.caravan.internal.track.TrackData;
import org.jspecify.annotations.Nullable;

/**
 * Works out where followers would be after some time, and changes nothing. A block is moved, read and put back. Those
 * that would leave their step are gathered in a spare block, and read from there.
 */
final class Preview {
    private final Geometry geometry;
    private final float[] s;
    private final Travel travel;
    private final Block spare;
    private final float[] spareLanes = new float[SIZE];
    private final int[] slots = new int[SIZE];
    /** The ways and velocities, which are neighbours. */
    private final float[] kept = new float[VELOCITY + SIZE];

    private final float[] progress = new float[SIZE];
    private final float[] easedLanes = new float[SIZE];
    private final long[] leaving = new long[Bits.WORDS];

    Preview(int dimensions, Clock clock, Geometry geometry, float[] scratch) {
        this.geometry = geometry;
        s = scratch;
        travel = new Travel(clock);
        spare = new Block(dimensions);
    }

    void write(Loops loops, Block block, float seconds, Output output, int firstSlot) {
        int n = block.count;
        float[] floats = block.floats;
        float[] lanes = lanesAfter(block, seconds);
        System.arraycopy(floats, 0, kept, 0, kept.length);
        if (block.changes != null && block.changes.anyAccelerates()) {
            block.changes.applyFactors(floats, n);
        }
        loops.move(floats, n, seconds, s, leaving);
        Bits.keepFirst(leaving, n);
        int count = 0;
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = leaving[word]; bits != 0; bits &= bits - 1) {
                slots[count] = Bits.lowest(word, bits);
                progress[count] = PlainLoops.progress(floats, slots[count++]);
            }
        }
        geometry.positions(loops, block, lanes, output, firstSlot);
        System.arraycopy(kept, 0, floats, 0, kept.length);
        if (count > 0) {
            writeLeavers(loops, block, count, seconds, lanes, output, firstSlot);
        }
    }

    /** One follower's share of {@link #write}, with the same bits. */
    void position(Block block, int i, float seconds, double[] out) {
        float[] floats = block.floats;
        float lane = block.laneAfter(i, seconds);
        float way = floats[WAY + i];
        float low = floats[Columns.WAY_LOW + i];
        PlainLoops.move(
                floats,
                i,
                block.accelerates(i) ? block.changes().speedHigh(i) * block.factor(i) : floats[VELOCITY + i],
                seconds);
        float u = PlainLoops.progress(floats, i);
        if (Block.isInReach(u)) {
            geometry.position(block, i, lane, out);
        }
        block.setWay(i, way, low);
        if (!Block.isInReach(u)) {
            gather(block, i, u, seconds, true);
            readSpare(lane, out);
        }
    }

    /** Where a follower would be that stays a distance behind another, in this lane. */
    void positionBehind(Block block, int i, double behind, float lane, float seconds, double[] out) {
        Follower it = travel.preview(block, i, seconds);
        it.placeOnRoute(it.routeDistance() - behind);
        keep(it);
        readSpare(lane, out);
    }

    private void writeLeavers(
            Loops loops,
            Block block,
            int count,
            float seconds,
            float @Nullable [] lanes,
            Output output,
            int firstSlot) {
        for (int k = 0; k < count; k++) {
            gather(block, slots[k], progress[k], seconds, lanes != null);
        }
        for (int k = 0; lanes != null && k < count; k++) {
            spareLanes[k] = lanes[slots[k]];
        }
        geometry.positionsInScratch(loops, spare, lanes == null ? null : spareLanes);
        for (int axis = 0; axis < block.dimensions; axis++) {
            float[] out = output.column(axis);
            for (int k = 0; k < count; k++) {
                out[firstSlot + slots[k]] = s[OUT_X + axis * SIZE + k];
            }
        }
        spare.dropTracks();
    }

    private void readSpare(float lane, double[] out) {
        geometry.position(spare, 0, lane, out);
        spare.dropTracks();
    }

    /** Appends a follower to the spare block: in floats if it ends well inside a nearby step, or else in doubles. */
    private void gather(Block block, int i, float u, float seconds, boolean withTrack) {
        float[] rows = block.rows[i];
        int state = block.state(i);
        int width = Rows.width(block.dimensions);
        int at = (state & State.STEP) * width;
        float way = u * rows[at + width + Rows.LENGTH];
        for (int steps = 0; steps < Jumps.MOST_STEPS && (state & State.PARKED) == 0; steps++) {
            int next = way < 0 ? at - width : at + width;
            if (next < 0 || next >= rows.length) {
                break;
            }
            way = way < 0 ? way + rows[at + Rows.LENGTH] : way - rows[next + Rows.LENGTH];
            at = next;
            float entry = way * rows[at + Rows.INVERSE];
            if (Block.isInReach(entry)) {
                enter(rows, at, width, entry, withTrack ? block.track(i) : null);
                return;
            }
        }
        keep(travel.preview(block, i, seconds));
    }

    /** Lanes need the track too, for up and for the direction at a cusp. */
    private void enter(float[] rows, int at, int width, float entry, @Nullable TrackData track) {
        int k = spare.count++ & Block.MASK;
        Block.copyCubics(rows, at, width, spare.floats, k);
        spare.floats[ENTRY + k] = entry;
        spare.floats[INVERSE + k] = 0;
        if (track != null) {
            spare.setTrack(k, track);
            spare.setState(k, at / width | State.ANCHORED);
            spare.anchors[k] = track.steps.distance(at / width, entry);
        }
    }

    private void keep(Follower it) {
        it.route = null;
        it.remainder = 0;
        it.factor = 1;
        it.store(spare, spare.count++);
    }

    private float @Nullable [] lanesAfter(Block block, float seconds) {
        Lanes lanes = block.lanes;
        if (lanes == null || !lanes.areChanging()) {
            return block.lanesInUse();
        }
        for (int i = 0; i < block.count; i++) {
            easedLanes[i] = lanes.after(i, seconds);
        }
        return easedLanes;
    }
}
