package dev.caravan.bench.scenes;

import dev.caravan.EndMode;
import dev.caravan.EventKind;
import dev.caravan.Events;
import dev.caravan.bench.scenes.Frame.Work;

/** A {@link Frame} on Caravan's kernel, through its public calls. */
public final class FrameMover extends KernelMover {
    public final FrameOutputs outputs;

    private final Frame frame;
    private final Script script;
    private final Events events;

    public FrameMover(Frame frame, Scene scene) {
        super(scene);
        this.frame = frame;
        script = new Script(scene);
        outputs = new FrameOutputs(frame, count);
        events = crowd.recordEvents(count, frame.does(Work.EVENTS) ? EventKind.values() : new EventKind[0]);
        for (int slot = 0; slot < count; slot++) {
            if (frame.does(Work.LANES)) {
                crowd.setLane(crowd.handleAt(slot), Script.lane(slot));
            }
            if (frame.does(Work.ACCELERATION)) {
                retarget(slot);
            }
        }
    }

    @Override
    public void frame() {
        script.nextFrame();
        respawn();
        changeSpeeds();
        crowd.advance(seconds);
        for (int i = 0; i < events.size(); i++) {
            eventSum += events.handle(i);
        }
        outputs.events += events.size();
        write();
    }

    private void respawn() {
        for (int k = frame.respawns() * count / Scene.STANDARD_FOLLOWERS; k > 0; k--) {
            crowd.remove(crowd.handleAt(script.roll(count)));
            long handle = crowd.add(tracks.get(script.roll(tracks.size())), 0, script.anySpeed(), EndMode.LOOP);
            if (frame.does(Work.LANES)) {
                crowd.setLane(handle, Script.lane(0));
            }
        }
    }

    private void changeSpeeds() {
        if (frame.does(Work.NEW_SPEEDS)) {
            crowd.setSpeeds(script.speeds());
        } else if (frame.does(Work.SOME_SPEEDS)) {
            for (int k = 0; k < Script.SOME; k++) {
                crowd.setSpeed(crowd.handleAt(script.roll(count)), script.anySpeed());
                crowd.setSpeedFactor(crowd.handleAt(script.roll(count)), script.anyFactor());
            }
        } else if (frame.does(Work.ACCELERATION)) {
            for (int slot = script.firstToRetarget(); slot < count; slot += Script.FRAMES_A_TARGET) {
                retarget(slot);
            }
        }
    }

    private void retarget(int slot) {
        long handle = crowd.handleAt(slot);
        crowd.accelerate(handle, Script.target(crowd.speed(handle)), Script.ACCELERATION);
    }

    private void write() {
        if (frame.does(Work.BUFFER)) {
            crowd.positions(outputs.buffer, 0, FrameOutputs.STRIDE);
        } else if (z.length == 0) {
            crowd.positions(x, y);
        } else {
            crowd.positions(x, y, z);
        }
        float[][] out = outputs.directions;
        if (frame.does(Work.ANGLES)) {
            crowd.angles(out[0]);
        } else if (frame.does(Work.HEADINGS)) {
            crowd.headings(out[0], out[1]);
        } else if (frame.does(Work.ORIENTATIONS)) {
            crowd.orientations(out[0], out[1], out[2], out[3]);
        } else if (frame.does(Work.DISTANCES)) {
            crowd.distances(outputs.distances);
        }
    }
}
