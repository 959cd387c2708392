package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.DriverLoops.AHEAD;
import static dev.caravan.internal.loops.DriverLoops.ATTENTION;
import static dev.caravan.internal.loops.DriverLoops.CLEAR;
import static dev.caravan.internal.loops.DriverLoops.LEADER_SPEED;
import static dev.caravan.internal.traffic.Roster.NOBODY;

import dev.caravan.internal.frame.BlockTask;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Worker;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.store.Block;
import java.util.Arrays;

/** Writes into the loops' columns what each driver sees on its own road: its leader, and the way that is clear of all else. */
final class Spacing {
    private final Crowd crowd;
    private final Roster roster;
    private final Order order;
    private final BlockTask measure = this::measure;

    // Copies of the blocks' columns for all followers, to gather from. A follower's index is its slot plus one. Index 0
    // is nobody, who stands infinitely far ahead, so a follower with no leader needs no branch.
    private double[] rears = {Double.POSITIVE_INFINITY};
    private float[] forwards = {0};

    /** A bit for each slot that is not behind its leader. */
    private long[] overtakers = {};

    private float seconds;

    Spacing(Crowd crowd, Roster roster, Order order) {
        this.crowd = crowd;
        this.roster = roster;
        this.order = order;
    }

    /**
     * Measures every gap in passes over all followers, which suits a crowd of many drivers. This leaves every list in
     * order.
     */
    void measureAll(float frame) {
        seconds = frame;
        if (rears.length <= roster.ahead.length) {
            rears = Arrays.copyOf(rears, roster.ahead.length + 1);
            forwards = Arrays.copyOf(forwards, rears.length);
            overtakers = new long[roster.ahead.length / 64];
        }
        for (int number = 0; number < crowd.slots.blockCount(); number++) {
            read(crowd.slots.block(number), number);
        }
        crowd.forEachBlock(measure);
        for (int word = 0; word < Bits.words(crowd.size()); word++) {
            while (overtakers[word] != 0) {
                Road road = order.checked(roster.road(Bits.lowest(word, overtakers[word])));
                for (int slot = road.front; slot != NOBODY; slot = roster.behind[slot]) {
                    Bits.put(overtakers, slot, false);
                    measureOne(slot, frame);
                }
            }
        }
        order.noteAllChecked();
    }

    /** The same figures for one follower, to the bit. */
    void measureOne(int slot, float frame) {
        order.checked(roster.road(slot));
        int leader = roster.ahead[slot];
        double place = roster.place(slot);
        double rear = leader == NOBODY ? Double.POSITIVE_INFINITY : roster.place(leader) - roster.length(leader);
        roster.setColumn(slot, AHEAD, (float) (rear - place));
        roster.setColumn(slot, LEADER_SPEED, leader == NOBODY ? 0 : roster.forward(leader));
        roster.setColumn(slot, CLEAR, (float) (roster.column(slot, ATTENTION) - place));
        allowForHarderBraking(slot, frame);
    }

    private void read(Block block, int number) {
        int first = number << SHIFT;
        System.arraycopy(block.distances, 0, rears, first + 1, block.count);
        block.speeds.readForward(forwards, first + 1, block.count);
        for (int i = roster.extremes.longestBody > 0 ? 0 : block.count; i < block.count; i++) {
            rears[first + 1 + i] -= roster.length(first + i);
        }
        for (int i = roster.wagonCount > 0 ? 0 : block.count; i < block.count; i++) {
            forwards[first + 1 + i] = roster.forward(first + i);
        }
    }

    private void measure(Block block, int number, Worker worker) {
        int first = number << SHIFT;
        int n = block.count;
        int[] ahead = roster.ahead;
        double[] places = block.distances;
        float[] columns = roster.columns[number];
        for (int i = 0; i < n; i++) {
            int leader = ahead[first + i];
            double way = rears[leader + 1] - places[i];
            columns[AHEAD + i] = (float) way;
            columns[LEADER_SPEED + i] = forwards[leader + 1];
            columns[CLEAR + i] = (float) (columns[ATTENTION + i] - places[i]);
            if (way <= 0 && !order.isAhead(leader, first + i)) {
                Bits.set(overtakers, first + i);
            }
        }
        for (int i = roster.extremes.hardestBraking > roster.extremes.weakestBraking ? 0 : n; i < n; i++) {
            allowForHarderBraking(first + i, seconds);
        }
    }

    /** The loops take a leader to brake as its follower does. One that can brake harder is shown to them as slower. */
    private void allowForHarderBraking(int slot, float frame) {
        int leader = roster.ahead[slot];
        DriverData driver = roster.drivers[slot];
        if (leader != NOBODY && driver != null && roster.braking(leader) > driver.braking) {
            double square = DriverData.creditFor(
                    driver.braking, roster.column(slot, LEADER_SPEED), roster.braking(leader), frame);
            roster.setColumn(slot, LEADER_SPEED, (float) Math.sqrt(square));
        }
    }
}
