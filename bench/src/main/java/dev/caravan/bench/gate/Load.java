package dev.caravan.bench.gate;

import java.util.Arrays;
import java.util.Random;

/** A bad neighbour: it keeps one core and the memory bus busy in bursts of uneven length, until its parent ends. */
public final class Load {
    private Load() {}

    public static void main(String[] args) throws InterruptedException {
        ProcessHandle parent = ProcessHandle.current().parent().orElseThrow();
        Random random = new Random(1);
        long[] memory = new long[4 << 20];
        while (parent.isAlive()) {
            for (long end = System.nanoTime() + random.nextInt(2000) * 1_000_000L; System.nanoTime() < end; ) {
                Arrays.fill(memory, end);
            }
            Thread.sleep(random.nextInt(500));
        }
    }
}
