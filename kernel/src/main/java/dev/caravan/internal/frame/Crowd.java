package dev.caravan.internal.frame;

import static dev.caravan.internal.loops.Columns.MASK;
import static dev.caravan.internal.loops.Columns.SHIFT;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.Slots;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A crowd's slots and frames, with arguments already checked.
 *
 * <p>Unless events are recorded or traffic steers, advancing only notes the frame. A block is moved when it is next read
 * or changed, so a frame goes through memory once, not twice. Every block still sees every frame exactly once, so results
 * do not depend on what is read.
 */
public final class Crowd {
    public final int dimensions;
    public final Slots slots;
    public final ChangeLog changes = new ChangeLog();

    /** The calling thread's worker. */
    public final Worker worker;

    /** Moves the follower that is {@link #open}, and reports to this frame's events. */
    public final Mover mover = new Mover();

    public CrowdListener listener = new CrowdListener();

    /** Whether the latest frame with a length ran backward. */
    public boolean rewinding;

    final TrackUsers trackUsers;

    private final Clock clock = new Clock();
    private final Sweep sweep;
    private final Follower opened = new Follower();
    private final BlockTask reportEvents = this::reportEvents;
    private @Nullable EventBuffer events;
    private @Nullable EventReport report;
    private @Nullable ParallelSweep parallel;
    private long sweptFrame;
    private boolean descending;

    public Crowd(int dimensions, int capacity) {
        this.dimensions = dimensions;
        slots = new Slots(dimensions, capacity);
        worker = new Worker(dimensions, 0);
        sweep = new Sweep(slots, clock);
        trackUsers = new TrackUsers(slots, changes);
    }

    public int size() {
        return slots.size();
    }

    public long frame() {
        return clock.frame;
    }

    public int threads() {
        return parallel == null ? 1 : parallel.threads();
    }

    /** The buffer of events; null unless they are recorded. */
    public @Nullable EventBuffer events() {
        return events;
    }

    /** The block of a slot, up to date. The follower's index in it is {@code slot & MASK}. */
    public Block block(int slot) {
        Block block = slots.block(slot >> SHIFT);
        if (block.frame != clock.frame) {
            worker.update(block, clock);
            worker.leave();
        }
        return block;
    }

    /** Takes a follower out to be changed. Only one is open at a time. */
    public Follower open(int slot) {
        block(slot).load(slot & MASK, opened);
        opened.handle = slots.handleAt(slot);
        return opened;
    }

    /** Puts back the follower that is open. */
    public void close(int slot) {
        opened.wake(rewinding);
        slots.block(slot >> SHIFT).store(slot & MASK, opened);
        changes.note(slot);
    }

    /** Stores a follower in a new last slot, and returns its handle. */
    public long add(Follower follower) {
        int slot = size();
        if ((slot & MASK) != 0) {
            block(slot);
        }
        follower.wake(rewinding);
        slots.append(follower, clock.frame);
        changes.note(slot);
        listener.added();
        return slots.handleAt(slot);
    }

    public void remove(int slot) {
        trackUsers.forget();
        listener.removing(slot);
        block(slot);
        block(size() - 1);
        slots.remove(slot);
        changes.note(slot);
    }

    public void advance(float seconds) {
        if (events != null) {
            events.clear();
        }
        if (seconds == 0) {
            return;
        }
        catchUp();
        if (seconds < 0 != rewinding) {
            rewinding = !rewinding;
            wakeAll();
        }
        trackUsers.forget();
        listener.beforeFrame(seconds);
        clock.frame++;
        clock.seconds = seconds;
        changes.noteAll();
        if (events != null) {
            runWatchedFrame();
        }
        listener.afterFrame(seconds);
    }

    /** Runs a task on every block, on as many threads as the crowd has and is worth. */
    public void forEachBlock(BlockTask task) {
        if (parallel != null && parallel.isWorth(slots.blockCount())) {
            parallel.run(task, slots.blockCount(), worker);
        } else {
            // A sweep that starts where the last one ended finds those blocks in the cache.
            descending = !descending;
            sweep.run(task, worker, 0, slots.blockCount(), descending);
        }
        sweptFrame = clock.frame;
    }

    /** Brings every block up to date. */
    public void catchUp() {
        if (sweptFrame != clock.frame) {
            forEachBlock(Sweep.NO_TASK);
        }
    }

    /** Records events in a buffer. With null, recording stops. */
    public void record(@Nullable EventBuffer buffer) {
        catchUp();
        events = buffer;
        report = buffer == null ? null : new EventReport(slots, buffer);
        clock.watched = buffer != null;
        mover.reportTo(buffer);
        slots.dropWatches();
    }

    public void useThreads(Executor executor, int threads) {
        parallel = threads == 1 ? null : new ParallelSweep(executor, threads, dimensions, sweep);
    }

    /** Takes over another crowd's followers, but not its listener, events or threads. */
    public void copyFrom(Crowd other) {
        other.catchUp();
        slots.copyFrom(other.slots, ++clock.frame);
        sweptFrame = clock.frame;
        rewinding = other.rewinding;
        changes.noteAll();
    }

    /** Releases each held follower that no longer heads into its end, and holds the others afresh. */
    void wakeAll() {
        for (int number = 0; number < slots.blockCount(); number++) {
            wake(slots.block(number));
        }
    }

    /** The same for one block, which is up to date. */
    public void wake(Block block) {
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = block.speeds.held[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                boolean towardsStart = block.speeds.facesBack(i) != rewinding;
                if (block.speeds.accelerates(i)) {
                    block.load(i, opened);
                    opened.wake(rewinding);
                    block.store(i, opened);
                } else {
                    block.speeds.setHeld(i, towardsStart == (block.distances[i] == 0));
                }
            }
        }
    }

    /** Events come in the order of the slots, so only the calling thread reports them. */
    private void runWatchedFrame() {
        if (parallel != null && parallel.isWorth(slots.blockCount())) {
            forEachBlock(Sweep.NO_TASK);
        }
        sweep.run(reportEvents, worker, 0, slots.blockCount(), false);
        sweptFrame = clock.frame;
        descending = false;
    }

    @SuppressWarnings("NullAway") // Only while events are recorded.
    private void reportEvents(Block block, int number, Worker unused) {
        report.report(block, clock.seconds);
    }
}
