package dev.caravan.internal.save;

import dev.caravan.internal.math.Checks;
import dev.caravan.internal.track.Fingerprint;
import dev.caravan.internal.track.TrackData;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;

/** The caller's tracks, which a saved crowd names by their places. */
final class TrackList {
    /** A rebuilt track may differ in length by the rounding of its points to floats. */
    private static final double SAME_LENGTH = 1e-6;

    /** A rebuilt track's points may differ by this share of its length, besides their own rounding. */
    private static final double SAME_POINT = 1e-5;

    private final List<TrackData> tracks;
    private final IdentityHashMap<TrackData, Integer> places = new IdentityHashMap<>();
    /** The tracks' lengths as they were saved. */
    private double[] lengths = {};

    private int dimensions;

    TrackList(List<TrackData> tracks) {
        this.tracks = tracks;
    }

    static int bytesEach(int version) {
        return version < 4 ? 8 : 8 + 4 * Fingerprint.FLOATS;
    }

    void write(DataOutputStream out) throws IOException {
        for (int place = 0; place < tracks.size(); place++) {
            if (!places.containsKey(tracks.get(place))) {
                places.put(tracks.get(place), place);
            }
            out.writeDouble(tracks.get(place).length());
            for (float coordinate : tracks.get(place).fingerprint()) {
                out.writeFloat(coordinate);
            }
        }
    }

    /** @param what names the track, with the number, in the message if the track is not in the list */
    int placeOf(TrackData track, String what, int number) {
        Integer place = places.get(track);
        if (place == null) {
            throw new IllegalArgumentException(what + number + " is not in the list");
        }
        return place;
    }

    void read(ByteBuffer in, int version, int count, int crowdDimensions) {
        if (tracks.size() < count) {
            throw new IllegalArgumentException(
                    "it was saved with " + count + " tracks, but the list has " + tracks.size());
        }
        dimensions = crowdDimensions;
        lengths = new double[count];
        for (int i = 0; i < count; i++) {
            lengths[i] = in.getDouble();
            double length = tracks.get(i).length();
            if (!(Math.abs(lengths[i] - length) <= SAME_LENGTH * length)) {
                throw new IllegalArgumentException(
                        "track " + i + " was " + lengths[i] + " long, but the one in the list is " + length);
            }
            if (version >= 4) {
                checkPoints(in, i);
            }
        }
    }

    private void checkPoints(ByteBuffer in, int place) {
        TrackData track = tracks.get(place);
        float[] points = track.fingerprint();
        for (int k = 0; k < points.length; k++) {
            float saved = in.getFloat();
            if (!(Math.abs(saved - points[k]) <= SAME_POINT * track.length() + 2 * Math.ulp(points[k]))) {
                throw new IllegalArgumentException("track " + place + " had " + "xyz".charAt(k % 3) + " = " + saved
                        + " at the distance " + (float) Fingerprint.distance(k, track.length())
                        + ", but the one in the list has " + points[k] + ": is the list in another order?");
            }
        }
    }

    TrackData get(int place) {
        Checks.index("track", place, lengths.length);
        Checks.dimensions("its track", tracks.get(place).steps.dimensions, dimensions);
        return tracks.get(place);
    }

    /** The distance that stands for a saved one, on a track that may have been rebuilt. */
    double distance(int place, double saved) {
        Checks.fraction("the distance over the length", saved / lengths[place]);
        return saved == lengths[place] ? get(place).length() : saved;
    }

    /** Reads a count of things that each take at least so many bytes. */
    static int count(ByteBuffer in, String what, int least, int bytesEach) {
        int count = in.getInt();
        Checks.between(what, count, least, in.remaining() / bytesEach);
        return count;
    }
}
