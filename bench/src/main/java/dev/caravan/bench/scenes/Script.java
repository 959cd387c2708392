package dev.caravan.bench.scenes;

import java.util.Random;

/** What a game decides in each {@link Frame}, drawn beforehand so that every rival gets the same and none pays for it. */
public final class Script {
    /** The followers' acceleration, in units a second squared. */
    public static final float ACCELERATION = 10;
    /** A follower gets a new target speed once in this many frames, too far off for it to arrive before the next. */
    public static final int FRAMES_A_TARGET = 500;
    /** How many followers get a speed, and how many a factor, by handle. */
    public static final int SOME = 150;

    private final int[] dice = new Random(3).ints(1 << 16, 0, 1 << 30).toArray();
    private final float[][] speeds;
    private int rolls;
    private int frames;

    public Script(Scene scene) {
        Scene.Start[] starts = scene.starts();
        speeds = new float[2][starts.length];
        for (int i = 0; i < starts.length; i++) {
            speeds[0][i] = starts[i].speed();
            speeds[1][i] = starts[i].speed() * (0.9f + roll(200) / 1000f);
        }
    }

    public static float lane(int slot) {
        return 2f * (1 + slot % 3);
    }

    public static float target(float speed) {
        return speed < 150 ? 300 : 0;
    }

    public void nextFrame() {
        frames++;
    }

    public float[] speeds() {
        return speeds[frames & 1];
    }

    /** The first slot that gets a new target in this frame; every {@link #FRAMES_A_TARGET}th after it does too. */
    public int firstToRetarget() {
        return frames % FRAMES_A_TARGET;
    }

    public int roll(int sides) {
        return (int) (((long) dice[rolls++ & 0xFFFF] * sides) >> 30);
    }

    public float anySpeed() {
        return 60 + roll(180);
    }

    public float anyFactor() {
        return 0.5f + 0.5f * roll(2);
    }
}
