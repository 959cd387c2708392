package dev.caravan.internal.traffic;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;
import static dev.caravan.internal.loops.Columns.SIZE;
import static dev.caravan.internal.loops.DriverLoops.ACCELERATION;
import static dev.caravan.internal.loops.DriverLoops.BRAKING;
import static dev.caravan.internal.loops.DriverLoops.GAP;

import dev.caravan.internal.network.Section;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Speeds;
import dev.caravan.internal.traffic.Claimant.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Decides a frame's claims. The head of a queue asks for its plan just before it would have to brake, and gets the next
 * ticket unless a light holds it, it would not get clear of the junction, or someone with right of way is coming.
 */
final class Granting {
    /** After waiting so many seconds, a driver goes before a major road, and has the next room that comes free. */
    private static final double PATIENCE = 40;

    /** A bay is short for a driver if it holds fewer like it. */
    private static final double SHORT_BAY = 3;

    // The urgency of an impatient driver, which is above every rank.
    private static final int IMPATIENT = 4;
    private static final int COMMITTED = 5;

    /** The drivers who hold more than one claim in this frame, or are near their line. */
    final List<Claimant> active = new ArrayList<>();

    private final Roster roster;
    private final Claims claims;
    private final Planner planner;
    private final Bays bays;
    private final MajorRoads majorRoads;
    private final Rings rings;
    private final Course course;
    private final Caution caution = new Caution();
    private final PriorityQueue<Claimant> asking = new PriorityQueue<>(16, Granting::compare);

    /** By section: the last frame in which someone impatient lacked room, and had it in its plan. */
    private final long[] wanted;

    private long frameCount;
    private double frame;

    Granting(Roster roster, Roads roads, Claims claims, Planner planner, Bays bays) {
        this.roster = roster;
        this.claims = claims;
        this.planner = planner;
        this.bays = bays;
        majorRoads = new MajorRoads(roster, roads, claims);
        rings = new Rings(roster, claims, bays);
        course = new Course(roster, roads);
        wanted = new long[claims.granted.length];
    }

    void decide(int followers, double seconds) {
        frame = seconds;
        frameCount++;
        majorRoads.beginFrame();
        active.clear();
        for (int first = 0; first < Math.min(followers, claims.lines.length); first += SIZE) {
            activateIn(roster.block(first), first);
        }
        for (int k = 0; k < active.size(); k++) {
            withdrawIfHeld(active.get(k));
        }
        for (int k = 0; k < active.size(); k++) {
            enqueue(active.get(k));
        }
        for (Claimant it = asking.poll(); it != null; it = asking.poll()) {
            ask(it);
        }
    }

    private void activateIn(Block block, int first) {
        double[] lines = claims.lines;
        double[] starts = roster.roadStarts;
        float[] columns = roster.columns[first >> SHIFT];
        for (int i = 0; i < block.count; i++) {
            double at = starts[first + i] + block.distances[i];
            if (lines[first + i] - at <= askingWay(block.speeds, columns, i)) {
                activate(first + i, at);
            }
        }
    }

    /** The distance from beyond which a driver's line cannot slow it in this frame. */
    private double askingWay(Speeds speeds, float[] columns, int i) {
        double seconds = frame * speeds.factor(i);
        double speed = speeds.speed(i) + columns[ACCELERATION + i] * seconds;
        return speed * (speed / (2 * columns[BRAKING + i]) + 2 * seconds) + Claims.SLACK * columns[GAP + i];
    }

    private double askingWay(int slot) {
        return askingWay(roster.block(slot).speeds, roster.columns[slot >> SHIFT], slot & MASK);
    }

    private void activate(int slot, double at) {
        Claimant it = claims.claimants[slot];
        if (it != null) {
            it.at = at;
            claims.release(it, at - roster.extent(slot));
            active.add(it);
        }
    }

    /**
     * A claim beyond a light or a stop would keep others waiting. One who can still stay out of the junction does. One who
     * will stand in a box keeps its way out, as on a single-track line, or those who wait for it might take that.
     */
    private void withdrawIfHeld(Claimant it) {
        if (it.last().start <= it.at) {
            return;
        }
        course.begin(it.slot, frame);
        double hold = it.at + course.holdWithin(it.last().start - it.at);
        if (hold > it.last().start) {
            return;
        }
        Claim kept = null;
        Claim outside = null;
        for (Claim claim = it.first; claim != null && (kept == null || claim.start < hold); claim = claim.next) {
            kept = claim;
            if (Claims.canWaitIn(claim.section(), claims.need(it))) {
                outside = !course.holdIsStop && claim.end >= it.at && canStop(it, claim.end - it.at - course.gap())
                        ? claim
                        : null;
            }
        }
        kept = outside == null ? kept : outside;
        if (kept != null && !kept.isBox) {
            planner.cutAfter(kept);
        }
    }

    private void enqueue(Claimant it) {
        Claim plan = it.plan();
        Claim last = it.last();
        if (plan == null || roster.block(it.slot).speeds.factor(it.slot & MASK) == 0) {
            return;
        }
        it.wayToLine = plan.start - it.at;
        if ((it.wayToLine > askingWay(it.slot) && !asksEarly(it)) || it.wayToLine > lapLength(it.slot)) {
            return;
        }
        boolean committed = isCommitted(it);
        boolean held = !last.isBox && isHeld(it, committed);
        if (held || it.waited > 0) {
            majorRoads.noteStanding(last.section());
        }
        if (!held) {
            it.urgency = committed ? COMMITTED : it.waited > PATIENCE ? IMPATIENT : rank(plan);
            it.handle = roster.handle(it.slot);
            asking.add(it);
        }
    }

    /**
     * Whether a driver asks early for the way out of a box, or out of the next bay if that is short, so that another
     * can follow it in.
     */
    private boolean asksEarly(Claimant it) {
        Claim last = it.last();
        if (last.isBox || it.first == last) {
            return last.isBox;
        }
        float need = claims.need(it);
        boolean early = last.section().length < SHORT_BAY * need;
        for (Claim claim = it.first; early && claim != null && claim != last; claim = claim.next) {
            early = claim.start <= it.at || !Claims.canWaitIn(claim.section(), need);
        }
        return early;
    }

    /** Nobody asks beyond this, or a long frame on a loop would never end. */
    private double lapLength(int slot) {
        Block block = roster.block(slot);
        return block.routeDistance(slot & MASK) + block.remaining(slot & MASK);
    }

    /** Whether a driver is in the junction already, or could not stay out. */
    private boolean isCommitted(Claimant it) {
        Section section = it.last().section();
        return section.isBox
                || (it.first != it.last && !Claims.canWaitIn(section, claims.need(it)))
                || !canStop(it, it.wayToLine);
    }

    /**
     * A light anywhere in the plan keeps a driver outside. But two lights may never be green together, so once it has
     * waited for one, it goes on to wait at a later one.
     */
    @SuppressWarnings("NullAway") // It has a plan.
    private boolean isHeld(Claimant it, boolean committed) {
        course.begin(it.slot, frame);
        double clear = it.goal.start + roster.extent(it.slot);
        double hold = it.at + course.holdWithin(clear - it.at);
        boolean atLine = hold <= it.plan().start;
        if (course.holdIsStop || hold > clear) {
            return atLine;
        }
        if (!atLine && (committed || hold > it.light + claims.need(it) / 16)) {
            return false;
        }
        it.light = hold;
        return true;
    }

    private static int rank(Claim plan) {
        int rank = 0;
        for (Claim claim = plan; claim != null; claim = claim.next) {
            rank = Math.max(rank, claim.section().rank);
        }
        return rank;
    }

    private static int compare(Claimant one, Claimant rival) {
        if (one.urgency != rival.urgency) {
            return rival.urgency - one.urgency;
        }
        if (one.waited != rival.waited) {
            return Double.compare(rival.waited, one.waited);
        }
        int nearer = Double.compare(one.wayToLine, rival.wayToLine);
        return nearer != 0 ? nearer : Long.compare(one.handle, rival.handle);
    }

    @SuppressWarnings("NullAway") // It has a plan.
    private void ask(Claimant it) {
        if (bays.head(it.last().section()) != it.last) {
            return;
        }
        boolean polite = it.urgency != COMMITTED && !it.promised;
        boolean patient = polite && it.urgency != IMPATIENT;
        Claim blocker = bays.blocker(it, polite, frame);
        if ((polite && (blocker != null || rings.wouldTakeLastRoom(it.goal, frame)))
                || (patient && (wouldJumpQueue(it) || majorRoads.isSomeoneComing(it, frame)))) {
            refuse(it, blocker != null);
            return;
        }
        // One who is in the junction, or on a full ring, follows whoever is in its way.
        claims.grant(blocker == null ? it.goal : blocker);
        planner.plan(it);
        withdrawIfHeld(it);
        enqueue(it);
    }

    /** Drivers who are on the way that an impatient driver wants must move on to free that way. */
    @SuppressWarnings("NullAway") // It has a plan.
    private boolean wouldJumpQueue(Claimant it) {
        return wanted[it.goal.section().number] == frameCount
                && wanted[it.last().section().number] != frameCount;
    }

    /** A driver who lacks room looks for a ring once in each second of its waiting. */
    private void refuse(Claimant it, boolean lacksRoom) {
        majorRoads.noteStanding(it.last().section());
        if (it.wayToLine <= askingWay(it.slot)) {
            double before = Math.floor(it.waited);
            it.waited += frame;
            for (Claim claim = it.plan(); lacksRoom && it.urgency == IMPATIENT && claim != null; claim = claim.next) {
                wanted[claim.section().number] = frameCount;
            }
            if (lacksRoom && Math.floor(it.waited) > before) {
                rings.promiseIfOnOne(it, frame);
            }
        }
    }

    @SuppressWarnings("NullAway") // It drives.
    private boolean canStop(Claimant it, double way) {
        Speeds speeds = roster.block(it.slot).speeds;
        caution.begin(roster.drivers[it.slot], 0, frame * speeds.factor(it.slot & MASK));
        double least = speeds.speed(it.slot & MASK) - Claims.SLACK * caution.braking * caution.seconds;
        return least <= 0 || least <= caution.stopping(way);
    }
}
