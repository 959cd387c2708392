package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.headings;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.run;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("loops")
class ThreadsTest {
    private static final int SIZE = 40_001;

    @ParameterizedTest
    @ValueSource(ints = {0, 500, 1_000_000})
    void threadsGiveTheSameBitsAndEvents(int capacity) {
        Followers alone = mixedCrowd(8, 2, SIZE, new ArrayList<>());
        Followers shared = mixedCrowd(8, 2, SIZE, new ArrayList<>());
        EventKind[] kinds = capacity == 0 ? new EventKind[0] : EventKind.values();
        Events expected = alone.recordEvents(capacity, kinds);
        Events actual = shared.recordEvents(capacity, kinds);
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicInteger tasks = new AtomicInteger();
        shared.useThreads(
                task -> {
                    tasks.incrementAndGet();
                    pool.execute(task);
                },
                3);
        for (int frame = 0; frame < 12; frame++) {
            assertEquals(run(alone, expected, 1, 0.05f), run(shared, actual, 1, 0.05f));
            assertEquals(expected.dropped(), actual.dropped());
            for (int i = 0; i < expected.size(); i++) {
                assertEquals(expected.handle(i), actual.handle(i));
            }
            assertArrayEquals(positions(alone, 2), positions(shared, 2));
            assertArrayEquals(headings(alone, 2), headings(shared, 2));
        }
        pool.shutdown();
        assertTrue(tasks.get() > 0);
    }

    @Test
    void anIdleOrRefusingExecutorDoesNotHangAFrame() {
        Followers alone = mixedCrowd(9, 3, SIZE, new ArrayList<>());
        Followers shared = mixedCrowd(9, 3, SIZE, new ArrayList<>());
        List<Runnable> neverRun = new ArrayList<>();
        shared.useThreads(neverRun::add, 2);
        for (int frame = 0; frame < 4; frame++) {
            alone.advance(0.1f);
            shared.advance(0.1f);
        }
        assertEquals(1, neverRun.size());
        shared.useThreads(
                task -> {
                    throw new RejectedExecutionException();
                },
                2);
        assertArrayEquals(positions(alone, 3), positions(shared, 3));
    }

    @Test
    void aSmallCrowdStaysOnTheCallingThread() {
        Followers crowd = mixedCrowd(9, 2, 10_000, new ArrayList<>());
        List<Runnable> tasks = new ArrayList<>();
        crowd.useThreads(tasks::add, 8);
        crowd.advance(1);
        positions(crowd, 2);
        assertEquals(List.of(), tasks);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExecutorThatThrowsLeavesEveryFrameWhole(boolean afterRunning) {
        Followers alone = mixedCrowd(10, 2, 70_000, new ArrayList<>());
        Followers shared = mixedCrowd(10, 2, 70_000, new ArrayList<>());
        Events expected = alone.recordEvents(100_000, EventKind.values());
        Events actual = shared.recordEvents(100_000, EventKind.values());
        AtomicInteger calls = new AtomicInteger();
        shared.useThreads(
                task -> {
                    if (afterRunning) {
                        task.run();
                    }
                    if (calls.incrementAndGet() % 2 == 0) {
                        throw new OutOfMemoryError("unable to create native thread");
                    }
                    throw new IllegalStateException("closed");
                },
                4);
        for (int frame = 1; frame <= 4; frame++) {
            assertEquals(run(alone, expected, 1, 0.05f), run(shared, actual, 1, 0.05f));
            assertEquals(frame, calls.get());
        }
        assertArrayEquals(positions(alone, 2), positions(shared, 2));
    }

    @Test
    void threadsShareOneEventBuffer() {
        Followers crowd = mixedCrowd(10, 2, 140_000, new ArrayList<>());
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        crowd.useThreads(Runnable::run, 8);
        Events events = crowd.recordEvents(1_000_000, EventKind.values());
        crowd.advance(1);
        long bytes = thread.getCurrentThreadAllocatedBytes() - before;
        assertTrue(events.size() > 100_000);
        assertTrue(bytes < 30 * 1_000_000, bytes + " bytes for events of 25");
    }
}
