package dev.caravan.internal.network;

/** A stretch of one road and a stretch of another, or of the same, that are nearer to each other than the width. */
final class Encounter implements Comparable<Encounter> {
    final Side one;
    final Side other;

    Encounter(Side one, Side other) {
        this.one = one;
        this.other = other;
    }

    /** Grows by an encounter of the same two roads, if that touches it on both. */
    boolean absorb(Encounter more) {
        if (!one.touches(more.one) || !other.touches(more.other)) {
            return false;
        }
        one.include(more.one);
        other.include(more.other);
        return true;
    }

    @Override
    public int compareTo(Encounter that) {
        return other.road != that.other.road
                ? Integer.compare(other.road, that.other.road)
                : Double.compare(one.from, that.one.from);
    }

    static final class Side {
        final int road;
        double from;
        double to;

        /** The most by which a distance on the other road exceeds one on this road that is near it. */
        double shift;

        Side(int road, double from, double to, double shift) {
            this.road = road;
            this.from = from;
            this.to = to;
            this.shift = shift;
        }

        private boolean touches(Side more) {
            return road == more.road && more.from <= to && from <= more.to;
        }

        private void include(Side more) {
            from = Math.min(from, more.from);
            to = Math.max(to, more.to);
            shift = Math.max(shift, more.shift);
        }
    }
}
