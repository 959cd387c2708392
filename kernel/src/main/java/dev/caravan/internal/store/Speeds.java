package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Columns.SIZE;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.MoveLoops;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Pace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The speeds of one block's followers, with their factors and accelerations, and the velocities that follow from them. */
public final class Speeds {
    /** How fast each distance grows in the frame: the speed with its factor, or 0 while an end holds the follower. */
    public final double[] velocities = new double[SIZE];

    /** A bit for each follower that is {@link Follower#held}. */
    public final long[] held = new long[Bits.WORDS];

    /** The sign is the facing, of a zero too. Of a follower that accelerates, only the sign counts. */
    private final float[] own = new float[SIZE];

    /** Each follower's speed factor; null until some follower has had one. */
    private float @Nullable [] factors;

    private @Nullable Accelerations accelerations;
    private boolean mayFaceBack;

    Speeds() {}

    public float speed(int i) {
        return accelerations != null && accelerations.has(i) ? (float) accelerations.speed(i) + 0f : own[i] + 0f;
    }

    public float factor(int i) {
        return factors == null ? 1 : factors[i];
    }

    public boolean facesBack(int i) {
        return Float.floatToRawIntBits(own[i]) < 0;
    }

    /** False only if no follower of the block faces back. */
    public boolean mayFaceBack() {
        return mayFaceBack;
    }

    public boolean accelerates(int i) {
        return accelerations != null && accelerations.has(i);
    }

    public boolean anyAccelerates() {
        return accelerations != null && accelerations.any();
    }

    /** Sets a steady speed, for a follower that is not held. At 0 the follower keeps its facing. */
    public void setSteady(int i, float speed, float factor) {
        set(i, speed == 0 ? Math.copySign(0, own[i]) : speed, factor);
        setVelocity(i, Follower.velocity(speed, factor));
    }

    /**
     * Gives the first n followers steady speeds. The caller then wakes those that are held, or holds them again.
     *
     * @param forward whether no speed has a minus sign
     */
    public void setAll(float[] speeds, int from, int n, boolean forward) {
        if (accelerations != null) {
            accelerations.endAll();
        }
        if (forward && !mayFaceBack) {
            System.arraycopy(speeds, from, own, 0, n);
        } else {
            int signs = 0;
            for (int i = 0; i < n; i++) {
                float speed = speeds[from + i];
                own[i] = speed == 0 ? Math.copySign(0, own[i]) : speed;
                signs |= Float.floatToRawIntBits(own[i]);
            }
            mayFaceBack = signs < 0;
        }
        if (factors == null) {
            MoveLoops.widen(own, velocities, n);
        } else {
            for (int i = 0; i < n; i++) {
                velocities[i] = Follower.velocity(own[i], factors[i]);
            }
        }
    }

    /** Holds a follower that is at a steady speed, or releases it. */
    public void setHeld(int i, boolean isHeld) {
        Bits.put(held, i, isHeld);
        setVelocity(i, isHeld ? 0 : Follower.velocity(own[i], factor(i)));
    }

    /** Writes the first n speeds. */
    public void read(float[] out, int at, int n) {
        if (mayFaceBack || anyAccelerates()) {
            for (int i = 0; i < n; i++) {
                out[at + i] = speed(i);
            }
        } else {
            System.arraycopy(own, 0, out, at, n);
        }
    }

    /** How fast a follower would go forward now: its speed with its factor, or 0 if it faces back or is held. */
    public float forward(int i) {
        return facesBack(i) || Bits.get(held, i) ? 0 : Follower.velocity(speed(i), factor(i));
    }

    /** Writes {@link #forward} for each of the first n. */
    public void readForward(float[] out, int at, int n) {
        read(out, at, n);
        for (int i = mayFaceBack || factors != null || Bits.any(held) ? 0 : n; i < n; i++) {
            out[at + i] = forward(i);
        }
    }

    /** Writes the first n speed factors. Returns whether any may be other than 1. */
    public boolean readFactors(float[] out, int at, int n) {
        if (factors == null) {
            Arrays.fill(out, at, at + n, 1);
        } else {
            System.arraycopy(factors, 0, out, at, n);
        }
        return factors != null;
    }

    /** Writes 1 or −1 for each of the first n. */
    public void readFacings(float[] out, int at, int n) {
        if (mayFaceBack) {
            for (int i = 0; i < n; i++) {
                out[at + i] = Math.copySign(1, own[i]);
            }
        } else {
            Arrays.fill(out, at, at + n, 1);
        }
    }

    /** See {@link Accelerations#advance}. */
    public void accelerate(int n, float seconds, double[] scratch, long[] unmoved) {
        if (accelerations != null && accelerations.any()) {
            accelerations.advance(n, Math.abs(seconds), velocities, scratch, unmoved);
        }
    }

    /** Ends every acceleration at the present speed. */
    public void makeSteady(int n) {
        for (int i = anyAccelerates() ? 0 : n; i < n; i++) {
            if (accelerates(i)) {
                setSteady(i, speed(i), factor(i));
                setHeld(i, Bits.get(held, i));
            }
        }
    }

    /** Sets the pace of a follower that has been through a frame in which it neither turned nor came to its target. */
    public void pace(int i, float seconds, Pace pace) {
        if (accelerations != null && accelerations.has(i)) {
            double growth = facesBack(i) ? -accelerations.rate(i) : accelerations.rate(i);
            pace.set(Math.abs(accelerations.speed(i)) * factor(i), growth * factor(i), 0, Math.abs(seconds));
        } else {
            pace.set(Math.abs(velocities[i]), 0, 0, Math.abs(seconds));
        }
    }

    void load(int i, Follower follower) {
        follower.speed = own[i] + 0f;
        follower.facesBack = facesBack(i);
        follower.factor = factor(i);
        follower.held = Bits.get(held, i);
        follower.target = 0;
        follower.acceleration = 0;
        if (accelerations != null && accelerations.has(i)) {
            accelerations.load(i, follower);
        }
    }

    void store(int i, Follower follower) {
        float speed = follower.facesBack ? -Math.abs((float) follower.speed) : Math.abs((float) follower.speed);
        set(i, speed, follower.factor);
        setVelocity(i, follower.held ? 0 : Follower.velocity(speed, follower.factor));
        Bits.put(held, i, follower.held);
        if (follower.acceleration != 0) {
            accelerations().start(i, follower, velocities);
        }
    }

    /** Leaves an empty slot so that it counts for no feature. */
    void clear(int i) {
        Bits.put(held, i, false);
        setVelocity(i, 0);
    }

    void copy(int i, Speeds other, int j) {
        if (other.accelerates(j)) {
            Follower follower = accelerations().carrier;
            other.load(j, follower);
            store(i, follower);
        } else {
            set(i, other.own[j], other.factor(j));
            setVelocity(i, other.velocities[j]);
            Bits.copy(held, i, other.held, j);
        }
    }

    void copyFrom(Speeds other, int n) {
        System.arraycopy(other.velocities, 0, velocities, 0, n);
        System.arraycopy(other.own, 0, own, 0, n);
        System.arraycopy(other.held, 0, held, 0, Bits.WORDS);
        mayFaceBack = other.mayFaceBack;
        if (factors != null || other.factors != null) {
            other.readFactors(factors(), 0, n);
        }
        if (other.accelerations != null && other.accelerations.any()) {
            accelerations().copyFrom(other.accelerations);
        } else if (accelerations != null) {
            accelerations.endAll();
        }
    }

    private void set(int i, float signedSpeed, float factor) {
        own[i] = signedSpeed;
        mayFaceBack |= Float.floatToRawIntBits(signedSpeed) < 0;
        if (factors != null || factor != 1) {
            factors()[i] = factor;
        }
    }

    /** Sets a follower's velocity, and ends any acceleration. */
    private void setVelocity(int i, double velocity) {
        velocities[i] = velocity;
        if (accelerations != null) {
            accelerations.setSteady(i, velocity);
        }
    }

    private float[] factors() {
        if (factors == null) {
            factors = new float[SIZE];
            Arrays.fill(factors, 1);
        }
        return factors;
    }

    private Accelerations accelerations() {
        if (accelerations == null) {
            accelerations = new Accelerations();
        }
        return accelerations;
    }
}
