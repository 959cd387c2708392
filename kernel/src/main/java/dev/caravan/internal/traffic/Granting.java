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
        rings = new Rings(claims, bays);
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
        for (Claimant claimant = asking.poll(); claimant != null; claimant = asking.poll()) {
            ask(claimant);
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
        Claimant claimant = claims.claimants[slot];
        if (claimant != null) {
            claimant.at = at;
            claims.release(claimant, at - roster.extent(slot));
            active.add(claimant);
        }
    }

    /**
     * A claim beyond a light or a stop would keep others waiting. One who can still stay out of the junction does. One who
     * will stand in a box keeps its way out, as on a single-track line, or those who wait for it might take that.
     */
    private void withdrawIfHeld(Claimant claimant) {
        if (claimant.last().start <= claimant.at) {
            return;
        }
        course.begin(claimant.slot, frame);
        double hold = claimant.at + course.holdWithin(claimant.last().start - claimant.at);
        if (hold > claimant.last().start) {
            return;
        }
        Claim kept = null;
        Claim outside = null;
        for (Claim claim = claimant.first; claim != null && (kept == null || claim.start < hold); claim = claim.next) {
            kept = claim;
            if (Claims.canWaitIn(claim.section(), claims.need(claimant))) {
                outside = !course.holdIsStop
                                && claim.end >= claimant.at
                                && canStop(claimant, claim.end - claimant.at - course.gap())
                        ? claim
                        : null;
            }
        }
        kept = outside == null ? kept : outside;
        if (kept != null && !kept.isBox) {
            planner.cutAfter(kept);
        }
    }

    private void enqueue(Claimant claimant) {
        Claim plan = claimant.plan();
        Claim last = claimant.last();
        if (plan == null || roster.block(claimant.slot).speeds.factor(claimant.slot & MASK) == 0) {
            return;
        }
        claimant.wayToLine = plan.start - claimant.at;
        if ((claimant.wayToLine > askingWay(claimant.slot) && !asksEarly(claimant))
                || claimant.wayToLine > lapLength(claimant.slot)) {
            return;
        }
        boolean committed = isCommitted(claimant);
        boolean held = !last.isBox && isHeld(claimant, committed);
        if (held || claimant.waited > 0) {
            majorRoads.noteStanding(last.section());
        }
        if (!held) {
            claimant.urgency = committed ? COMMITTED : claimant.waited > PATIENCE ? IMPATIENT : rank(plan);
            claimant.handle = roster.handle(claimant.slot);
            asking.add(claimant);
        }
    }

    /**
     * Whether a driver asks early for the way out of a box, or out of the next bay if that is short, so that another
     * can follow it in.
     */
    private boolean asksEarly(Claimant claimant) {
        Claim last = claimant.last();
        if (last.isBox || claimant.first == last) {
            return last.isBox;
        }
        float need = claims.need(claimant);
        boolean early = last.section().length < SHORT_BAY * need;
        for (Claim claim = claimant.first; early && claim != null && claim != last; claim = claim.next) {
            early = claim.start <= claimant.at || !Claims.canWaitIn(claim.section(), need);
        }
        return early;
    }

    /** Nobody asks beyond this, or a long frame on a loop would never end. */
    private double lapLength(int slot) {
        Block block = roster.block(slot);
        return block.routeDistance(slot & MASK) + block.remaining(slot & MASK);
    }

    /** Whether a driver is in the junction already, or could not stay out. */
    private boolean isCommitted(Claimant claimant) {
        Section section = claimant.last().section();
        return section.isBox
                || (claimant.first != claimant.last && !Claims.canWaitIn(section, claims.need(claimant)))
                || !canStop(claimant, claimant.wayToLine);
    }

    /**
     * A light anywhere in the plan keeps a driver outside. But two lights may never be green together, so once it has
     * waited for one, it goes on to wait at a later one.
     */
    @SuppressWarnings("NullAway") // It has a plan.
    private boolean isHeld(Claimant claimant, boolean committed) {
        course.begin(claimant.slot, frame);
        double clear = claimant.goal.start + roster.extent(claimant.slot);
        double hold = claimant.at + course.holdWithin(clear - claimant.at);
        boolean atLine = hold <= claimant.plan().start;
        if (course.holdIsStop || hold > clear) {
            return atLine;
        }
        if (!atLine && (committed || hold > claimant.light + claims.need(claimant) / 16)) {
            return false;
        }
        claimant.light = hold;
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
    private void ask(Claimant claimant) {
        if (bays.head(claimant.last().section()) != claimant.last) {
            return;
        }
        boolean polite = claimant.urgency != COMMITTED && !claimant.promised;
        boolean patient = polite && claimant.urgency != IMPATIENT;
        Claim blocker = bays.blocker(claimant, polite, frame);
        if ((polite && (blocker != null || rings.wouldTakeLastRoom(claimant.goal, frame)))
                || (patient && (wouldJumpQueue(claimant) || majorRoads.isSomeoneComing(claimant, frame)))) {
            refuse(claimant, blocker != null);
            return;
        }
        // One who is in the junction, or on a full ring, follows whoever is in its way.
        claims.grant(blocker == null ? claimant.goal : blocker);
        planner.plan(claimant);
        withdrawIfHeld(claimant);
        enqueue(claimant);
    }

    /** Drivers who are on the way that an impatient driver wants must move on to free that way. */
    @SuppressWarnings("NullAway") // It has a plan.
    private boolean wouldJumpQueue(Claimant claimant) {
        return wanted[claimant.goal.section().number] == frameCount
                && wanted[claimant.last().section().number] != frameCount;
    }

    /** A driver who lacks room looks for a ring once in each second of its waiting. */
    private void refuse(Claimant claimant, boolean lacksRoom) {
        majorRoads.noteStanding(claimant.last().section());
        if (claimant.wayToLine <= askingWay(claimant.slot)) {
            double before = Math.floor(claimant.waited);
            claimant.waited += frame;
            for (Claim claim = claimant.plan();
                    lacksRoom && claimant.urgency == IMPATIENT && claim != null;
                    claim = claim.next) {
                wanted[claim.section().number] = frameCount;
            }
            if (lacksRoom && Math.floor(claimant.waited) > before) {
                rings.promiseIfOnOne(claimant, frame);
            }
        }
    }

    @SuppressWarnings("NullAway") // It drives.
    private boolean canStop(Claimant claimant, double way) {
        Speeds speeds = roster.block(claimant.slot).speeds;
        caution.begin(roster.drivers[claimant.slot], 0, frame * speeds.factor(claimant.slot & MASK));
        double least = speeds.speed(claimant.slot & MASK) - Claims.SLACK * caution.braking * caution.seconds;
        return least <= 0 || least <= caution.stopping(way);
    }
}
