package dev.caravan.bench.scenes;

import dev.caravan.bench.scenes.Frame.Work;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Where a {@link Frame} leaves what it works out besides positions. What the frame does not use is empty. */
public final class FrameOutputs {
    /** The floats from one follower to the next in the buffer. */
    public static final int STRIDE = 4;

    /** The angle, the heading's x and y, or the quaternion's x, y, z and w. */
    public final float[][] directions;

    public final double[] distances;
    public final FloatBuffer buffer;
    /** The waypoints and laps passed so far. */
    public long events;

    public FrameOutputs(Frame frame, int count) {
        int columns =
                frame.does(Work.ORIENTATIONS) ? 4 : frame.does(Work.HEADINGS) ? 2 : frame.does(Work.ANGLES) ? 1 : 0;
        directions = new float[columns][count];
        distances = new double[frame.does(Work.DISTANCES) ? count : 0];
        buffer = ByteBuffer.allocateDirect(frame.does(Work.BUFFER) ? Float.BYTES * STRIDE * count : 0)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }
}
