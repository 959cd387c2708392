package dev.caravan.internal.outputs;

import dev.caravan.internal.frame.ChangeLog;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.math.Floats;
import java.util.Arrays;

/**
 * Finds the followers within a radius. The first few queries after a frame look at all positions; for more, those are
 * sorted into a grid on the two widest axes. A follower that is changed between queries becomes a <em>stray</em>: its position
 * is worked out again by itself, and every query looks at it besides the grid.
 */
public final class Nearby {
    /** Sorting costs about as much as this many looks at everyone. */
    private static final int QUERIES_WITHOUT_GRID = 4;

    private static final int FOLLOWERS_A_CELL = 4;
    /** The grid covers this many followers for sure. Any outside it count to the cells on its rim. */
    private static final int SAMPLES = 256;

    private final Crowd crowd;
    private final Outputs outputs;
    private final double[] point = new double[3];
    private final float[][] positions = {{}, {}, {}};
    private long version;
    private int queries;

    /** The slots that are listed in {@link #byCell}. Strays follow them there. */
    private int listed;

    private int strays;
    private boolean sorted;

    // The axis in space of each of the grid's two axes.
    private final int[] axes = new int[2];
    private final int[] cells = new int[2];
    private final float[] least = new float[3];
    private final float[] extent = new float[3];
    private float scale;

    /** Where each cell's slots start. */
    private int[] starts = {};

    private int[] byCell = {};
    private int[] work = {};
    // A bit for each slot that was found, and one for each word of those, give rising order with no sort.
    private long[] found = {};
    private long[] foundWords = {};

    public Nearby(Crowd crowd, Outputs outputs) {
        this.crowd = crowd;
        this.outputs = outputs;
        version = crowd.changes.version();
        crowd.changes.rememberSlots();
    }

    public int find(float x, float y, float z, float radius, int[] slots) {
        refresh();
        // Floats let through a little too much, and doubles decide.
        float loose = radius * radius * 1.00001f + Float.MIN_NORMAL;
        int candidates = sorted ? searchGrid(x, y, z, radius, loose) : sift(0, listed, x, y, z, loose, 0);
        candidates = sift(listed, listed + strays, x, y, z, loose, candidates);
        int count = 0;
        for (int k = 0; k < candidates; k++) {
            int slot = work[k];
            double dx = (double) positions[0][slot] - x;
            double dy = (double) positions[1][slot] - y;
            double dz = (double) positions[2][slot] - z;
            if (dx * dx + dy * dy + dz * dz <= (double) radius * radius
                    && slot < crowd.size()
                    && !Bits.get(found, slot)) {
                Bits.set(found, slot);
                Bits.set(foundWords, slot >> 6);
                count++;
            }
        }
        list(slots);
        return count;
    }

    private void refresh() {
        int n = crowd.size();
        long changes = crowd.changes.version() - version;
        // Beyond about the root of the size, looking at the strays costs more than starting afresh.
        if (n > positions[0].length || strays + changes > Math.min(ChangeLog.LENGTH, 2 * Math.sqrt(n))) {
            readAll(n);
        }
        while (version < crowd.changes.version()) {
            readOne(crowd.changes.slotAt(version++));
        }
        queries = Math.min(queries + 1, Integer.MAX_VALUE - 1);
        if (!sorted && n > 0 && queries > QUERIES_WITHOUT_GRID) {
            layOutGrid(n);
            sort(n);
        }
    }

    private void readAll(int n) {
        version = crowd.changes.version();
        if (positions[0].length < n) {
            allocate(n + n / 8 + 64);
        }
        if (crowd.dimensions == 2) {
            outputs.destination.columns(positions[0], positions[1]);
        } else {
            outputs.destination.columns(positions[0], positions[1], positions[2]);
        }
        outputs.writePositions();
        // As many queries as last time are to be expected.
        queries = queries > 2 * QUERIES_WITHOUT_GRID && sorted ? QUERIES_WITHOUT_GRID : 0;
        for (int slot = 0; queries == 0 && slot < n; slot++) {
            byCell[slot] = slot;
        }
        sorted = false;
        listed = n;
        strays = 0;
    }

    /** Reads one follower's position again. The slot may have been emptied since it was changed. */
    private void readOne(int slot) {
        if (slot < crowd.size()) {
            outputs.positionAfter(slot, 0, point);
            for (int axis = 0; axis < crowd.dimensions; axis++) {
                positions[axis][slot] = (float) point[axis];
            }
            byCell[listed + strays++] = slot;
        }
    }

    private void allocate(int capacity) {
        for (int axis = 0; axis < 3; axis++) {
            positions[axis] = new float[capacity];
        }
        starts = new int[capacity / FOLLOWERS_A_CELL + 3];
        byCell = new int[capacity + ChangeLog.LENGTH];
        work = new int[byCell.length + 1];
        found = new long[capacity / 64 + 1];
        foundWords = new long[found.length / 64 + 1];
    }

    private void layOutGrid(int n) {
        for (int axis = 0; axis < 3; axis++) {
            float low = positions[axis][0];
            float high = low;
            for (int slot = 0; slot < n; slot += 1 + n / SAMPLES) {
                float value = positions[axis][slot];
                low = value < low ? value : low;
                high = value > high ? value : high;
            }
            least[axis] = low;
            extent[axis] = high - low;
        }
        int narrowest = extent[2] <= Math.min(extent[0], extent[1]) ? 2 : extent[1] <= extent[0] ? 1 : 0;
        axes[0] = narrowest == 0 ? 1 : 0;
        axes[1] = narrowest == 2 ? 1 : 2;
        int most = Math.max(1, n / FOLLOWERS_A_CELL);
        double width = extent[axes[0]];
        double height = extent[axes[1]];
        scale = (float)
                Math.min(Float.MAX_VALUE, Math.min(Math.sqrt(most / (width * height)), most / Math.max(width, height)));
        cells[0] = Math.max(1, Math.min(most, (int) (width * scale)));
        cells[1] = Math.max(1, Math.min(most / cells[0], (int) (height * scale)));
    }

    /** A counting sort. */
    private void sort(int n) {
        int count = cells[0] * cells[1];
        Arrays.fill(starts, 0, count + 2, 0);
        float[] across = positions[axes[0]];
        float[] down = positions[axes[1]];
        float left = least[axes[0]];
        float top = least[axes[1]];
        int columns = cells[0];
        int rows = cells[1];
        for (int slot = 0; slot < n; slot++) {
            int cell = cell(down[slot], top, rows) * columns + cell(across[slot], left, columns);
            work[slot] = cell;
            starts[cell + 2]++;
        }
        for (int cell = 2; cell <= count; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int slot = 0; slot < n; slot++) {
            byCell[starts[work[slot] + 1]++] = slot;
        }
        sorted = true;
        listed = n;
        strays = 0;
    }

    /**
     * The cell of a coordinate. The cell never falls as the coordinate rises, so a range of coordinates is a range of
     * cells.
     */
    private int cell(float coordinate, float from, int count) {
        return Math.max(0, Math.min(count - 1, (int) ((coordinate - from) * scale)));
    }

    private int searchGrid(float x, float y, float z, float radius, float loose) {
        float across = axes[0] == 0 ? x : y;
        float down = axes[1] == 1 ? y : z;
        int first = cell(Floats.nextDown(across - radius), least[axes[0]], cells[0]);
        int last = cell(Math.nextUp(across + radius), least[axes[0]], cells[0]);
        int lastRow = cell(Math.nextUp(down + radius), least[axes[1]], cells[1]);
        int count = 0;
        for (int row = cell(Floats.nextDown(down - radius), least[axes[1]], cells[1]); row <= lastRow; row++) {
            count = sift(starts[row * cells[0] + first], starts[row * cells[0] + last + 1], x, y, z, loose, count);
        }
        return count;
    }

    /** Appends the followers of a run that may be near, with no branch to guess. */
    private int sift(int from, int to, float x, float y, float z, float loose, int before) {
        float[] xs = positions[0];
        float[] ys = positions[1];
        float[] zs = positions[2];
        int count = before;
        for (int k = from; k < to; k++) {
            int slot = byCell[k];
            float dx = xs[slot] - x;
            float dy = ys[slot] - y;
            float dz = crowd.dimensions == 2 ? 0 : zs[slot] - z;
            work[count] = slot;
            count += (Float.floatToRawIntBits(dx * dx + dy * dy + dz * dz) - Float.floatToRawIntBits(loose) - 1) >>> 31;
        }
        return count;
    }

    /** Lists the slots whose bits are set, and clears the bits. */
    private void list(int[] slots) {
        int count = 0;
        for (int group = 0; group < foundWords.length; group++) {
            for (long words = foundWords[group]; words != 0; words &= words - 1) {
                int word = Bits.lowest(group, words);
                for (long bits = found[word]; bits != 0 && count < slots.length; bits &= bits - 1) {
                    slots[count++] = Bits.lowest(word, bits);
                }
                found[word] = 0;
            }
            foundWords[group] = 0;
        }
    }
}
