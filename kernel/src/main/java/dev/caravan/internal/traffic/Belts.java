package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.DriverLoops.CHOICE;

import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lets drivers whose headway is shorter than the frame count what their leaders move in this same frame, so that packed
 * followers move as one. Each starts from its wish, and is cut down behind its leaders, who are settled before it. What
 * is left are the greatest speeds that fit. It stands in for the caution of such a driver, and only notes its leaders.
 */
final class Belts extends Caution {
    /** A follower that is within this share of its gap too near is so by rounding, and is not made to drop back. */
    static final double ROUNDING = 0x1p-16;

    /** Only a ring needs more than one sweep. One that has not settled after this many does without its hopes. */
    private static final int MOST_SWEEPS = 32;

    private final Roster roster;

    /** For each slot, one more than the follower's number among this frame's members; or 0. */
    private int[] numbers = {};

    private final List<Member> members = new ArrayList<>();
    private int count;

    // The members in the order in which they are settled, and the path of the search that finds it.
    private int[] sequence = {};
    private int[] path = {};

    private double frame;

    Belts(Roster roster) {
        this.roster = roster;
    }

    /** The caution has begun for that driver. */
    void add(int slot) {
        if (count == members.size()) {
            members.add(new Member());
        }
        Member member = members.get(count++);
        member.slot = slot;
        member.seconds = seconds;
        member.count = 0;
        member.searched = -1;
    }

    @Override
    void keepBehind(int leader, double way, float itsSpeed, float itsBraking, double mergeWay) {
        double safe = safeBehind(way, itsSpeed, itsBraking, mergeWay);
        if (safe < speed) {
            note(leader, way, safe);
        }
    }

    /** Notes a leader of the member that was added last, and the speed that is safe whatever that leader does. */
    void note(int leader, double way, double safe) {
        double room = way - gap;
        members.get(count - 1).note(leader, room < 0 && room >= -ROUNDING * gap ? 0 : room, rounded(safe));
    }

    /** Lowers the choice of each member, which has so far heeded all but its leaders. */
    void settle(double frameSeconds) {
        frame = frameSeconds;
        if (count == 0) {
            return;
        }
        putLeadersFirst();
        boolean changed = true;
        for (int sweep = 0; changed; sweep++) {
            changed = false;
            for (int k = 0; k < count; k++) {
                Member member = members.get(sequence[k]);
                float choice = roster.column(member.slot, CHOICE);
                float fitting = fitting(member, choice, true);
                if (fitting < choice) {
                    roster.setColumn(
                            member.slot, CHOICE, sweep < MOST_SWEEPS ? fitting : fitting(member, choice, false));
                    // In JavaScript the speed is rounded only by being stored, perhaps back to what it was.
                    changed |= roster.column(member.slot, CHOICE) < choice;
                }
            }
        }
        for (; count > 0; count--) {
            numbers[members.get(count - 1).slot] = 0;
        }
    }

    private void putLeadersFirst() {
        if (numbers.length < roster.ahead.length) {
            numbers = new int[roster.ahead.length];
            sequence = new int[numbers.length];
            path = new int[numbers.length];
        }
        for (int k = 0; k < count; k++) {
            numbers[members.get(k).slot] = k + 1;
        }
        int listed = 0;
        for (int first = 0; first < count; first++) {
            for (int depth = enter(first, 0); depth > 0; ) {
                Member member = members.get(path[depth - 1]);
                if (member.searched < member.count) {
                    depth = enter(numbers[roster.mover(member.leaders[member.searched++])] - 1, depth);
                } else {
                    sequence[listed++] = path[--depth];
                }
            }
        }
    }

    /** Puts a member on the path, unless it is none or has been there. Returns the path's depth. */
    private int enter(int number, int depth) {
        if (number < 0 || members.get(number).searched >= 0) {
            return depth;
        }
        members.get(number).searched = 0;
        path[depth] = number;
        return depth + 1;
    }

    @SuppressWarnings("NullAway") // Every member drives.
    private float fitting(Member member, float choice, boolean hopeful) {
        begin(roster.drivers[member.slot], choice, member.seconds);
        float fitting = choice;
        for (int k = 0; k < member.count; k++) {
            if (member.safeSpeeds[k] < fitting) {
                float hope = hopeful ? hopeBehind(member.leaders[k], member.rooms[k]) : 0;
                fitting = Math.min(fitting, Math.max(member.safeSpeeds[k], hope));
            }
        }
        return fitting;
    }

    /** Krauss's speed behind the leader's new one, with its move counted for the part of the frame by which that exceeds the headway. */
    private float hopeBehind(int leader, double room) {
        double share = 1 - headway / seconds;
        double coming = moveOf(leader) / seconds;

        double push = DriverData.creditFor(braking, coming, roster.braking(leader), seconds)
                + 2 * braking * (room + share * seconds * coming);
        return push > 0 ? Math.min((float) krauss(seconds, push), rounded(coming + room / seconds)) : 0;
    }

    /** The least that a follower will move forward in this frame. */
    private double moveOf(int follower) {
        int slot = roster.mover(follower);
        Block block = roster.block(slot);
        int i = slot & MASK;
        if (block.speeds.accelerates(i) || block.speeds.facesBack(i)) {
            return 0;
        }
        float own = roster.drivers[slot] == null ? block.speeds.speed(i) : roster.column(slot, CHOICE);
        double move = Follower.velocity(own, block.speeds.factor(i)) * frame;
        if (block.mode(i) == Follower.LOOPS || move <= block.remaining(i)) {
            return move;
        }
        return block.mode(i) == Follower.STOPS ? block.remaining(i) : 0;
    }

    /** A driver, and the leaders who would hold it back if they stood still. Reused. */
    private static final class Member {
        int slot;
        double seconds;
        int count;
        /** How many of the member's leaders the search for the sequence has been to; −1 before the search came here. */
        int searched;

        int[] leaders = new int[1];
        double[] rooms = new double[1];
        float[] safeSpeeds = new float[1];

        void note(int leader, double room, float safe) {
            if (count == leaders.length) {
                leaders = Arrays.copyOf(leaders, 2 * count);
                rooms = Arrays.copyOf(rooms, 2 * count);
                safeSpeeds = Arrays.copyOf(safeSpeeds, 2 * count);
            }
            leaders[count] = leader;
            rooms[count] = room;
            safeSpeeds[count++] = safe;
        }
    }
}
