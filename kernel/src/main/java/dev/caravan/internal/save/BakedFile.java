package dev.caravan.internal.save;

import dev.caravan.internal.curve.CubicSpline;
import dev.caravan.internal.math.Checks;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** The bytes of baked paths, in format 1; docs/formats.md gives the layout. */
public final class BakedFile {
    private static final Envelope ENVELOPE = new Envelope("baked paths", 0x43525650, 1); // "CRVP"

    public final Map<String, CubicSpline> splines;
    public final double[] origin;

    /** Takes over the map and the array. */
    public BakedFile(Map<String, CubicSpline> splines, double[] origin) {
        Checks.between("the number of paths", splines.size(), 1, Integer.MAX_VALUE);
        for (CubicSpline spline : splines.values()) {
            Checks.dimensions("the origin", origin.length, spline.dimensions);
        }
        Checks.coordinates(origin, origin.length);
        this.splines = splines;
        this.origin = origin;
    }

    public static BakedFile read(byte[] bytes) {
        try {
            return parse(bytes);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot read the baked paths: " + e.getMessage(), e);
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException(
                    "cannot read the baked paths: "
                            + Envelope.wrongCounts(bytes).getMessage(),
                    e);
        }
    }

    public byte[] write() {
        return ENVELOPE.write(Envelope.BYTES, this::write);
    }

    private void write(DataOutputStream out) throws IOException {
        out.writeInt(origin.length);
        out.writeInt(splines.size());
        put(origin, out);
        for (Map.Entry<String, CubicSpline> path : splines.entrySet()) {
            byte[] name = path.getKey().getBytes(StandardCharsets.UTF_8);
            if (!new String(name, StandardCharsets.UTF_8).equals(path.getKey())) {
                throw new IllegalArgumentException("the name \"" + path.getKey() + "\" has half of a surrogate pair");
            }
            CubicSpline spline = path.getValue();
            out.writeInt(name.length);
            out.write(name);
            out.writeBoolean(spline.closed);
            out.writeInt(spline.segmentCount());
            out.writeInt(spline.joints().length);
            for (double[] numbers : spline.numbers()) {
                put(numbers, out);
            }
            for (int joint : spline.joints()) {
                out.writeInt(joint);
            }
        }
    }

    private static BakedFile parse(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        ENVELOPE.open(in, bytes);
        int dimensions = in.getInt();
        Checks.between("the number of dimensions", dimensions, 2, 3);
        int count = TrackList.count(in, "the count of paths", 1, 13);
        double[] origin = doubles(in, dimensions);
        Map<String, CubicSpline> splines = new LinkedHashMap<>();
        for (int path = 0; path < count; path++) {
            byte[] name = new byte[TrackList.count(in, "the length of a name", 0, 1)];
            in.get(name);
            if (splines.put(new String(name, StandardCharsets.UTF_8), spline(in, dimensions)) != null) {
                throw new IllegalArgumentException("path " + path + " has the name of an earlier one");
            }
        }
        Envelope.close(in, bytes);
        return new BakedFile(splines, origin);
    }

    private static CubicSpline spline(ByteBuffer in, int dimensions) {
        int closed = in.get();
        Checks.between("the flag of a loop", closed, 0, 1);
        int size = dimensions * TrackList.count(in, "the count of segments", 1, 24 * dimensions);
        int[] joints = new int[TrackList.count(in, "the count of waypoints", 1, 4)];
        double[] points = doubles(in, size + dimensions);
        double[] leaving = doubles(in, size);
        double[] arriving = doubles(in, size);
        for (int i = 0; i < joints.length; i++) {
            joints[i] = in.getInt();
        }
        return CubicSpline.checked(dimensions, closed == 1, points, leaving, arriving, joints);
    }

    private static double[] doubles(ByteBuffer in, int count) {
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = in.getDouble();
        }
        return values;
    }

    private static void put(double[] values, DataOutputStream out) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }
}
