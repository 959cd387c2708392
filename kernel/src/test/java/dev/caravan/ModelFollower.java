package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.EndMode.STOP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A follower that is moved by the textbook formulas in doubles. It knows nothing of steps, and compares distances. */
final class ModelFollower {
    record Landmark(double distance, String name) {}

    /** A track, and its landmarks in forward order. */
    record Road(Track track, List<Landmark> landmarks) {
        static Road of(Track plain, double... shares) {
            double[] markers =
                    Arrays.stream(shares).map(share -> share * plain.length()).toArray();
            List<Landmark> all = new ArrayList<>();
            for (int i = 0; i < plain.waypointCount(); i++) {
                all.add(new Landmark(plain.waypointDistance(i), "WAYPOINT " + i));
            }
            for (int i = 0; i < markers.length; i++) {
                all.add(new Landmark(markers[i], "MARKER " + i));
            }
            all.sort(Comparator.comparingDouble(Landmark::distance));
            return new Road(plain.withMarkers(markers), all);
        }
    }

    long handle;
    Road road;
    EndMode mode;
    double distance;
    double speed;
    float factor = 1;
    float target;
    float acceleration;
    float lane;
    boolean facesBack;
    boolean finished;
    /** All the way gone since it was last put somewhere. */
    double travelled;

    double leftover;
    /** Null if events are not wanted. */
    List<String> events;

    double length() {
        return road.track().length();
    }

    void place(double at) {
        distance = mode == LOOP ? at - length() * Math.floor(at / length()) : Math.max(0, Math.min(length(), at));
        finished = false;
    }

    void setSpeed(double value, boolean rewinding) {
        speed = value;
        facesBack = value == 0 ? facesBack : value < 0;
        wake(rewinding);
    }

    void wake(boolean rewinding) {
        finished &= distance == (facesBack != rewinding ? 0 : length());
    }

    void advance(float seconds) {
        boolean rewinding = seconds < 0;
        double left = Math.abs(seconds);
        leftover = 0;
        if (acceleration == 0) {
            travel(Math.abs((float) speed * factor) * left, rewinding);
            return;
        }
        if (speed * target < 0) {
            left = ramp(0, left, rewinding);
        }
        left = ramp(target, left, rewinding);
        if (speed == target) {
            acceleration = 0;
            travel(Math.abs(speed) * factor * left, rewinding);
        }
    }

    /** Returns the time that is left when the goal is reached. */
    private double ramp(double goal, double seconds, boolean rewinding) {
        double time = Math.min(seconds, Math.abs(goal - speed) / acceleration);
        if (time > 0) {
            double end = time < seconds ? goal : speed + Math.signum(goal - speed) * acceleration * time;
            double mean = (speed + end) / 2;
            setSpeed(mean, rewinding);
            speed = end;
            travel(Math.abs(mean) * factor * time, rewinding);
        }
        return seconds - time;
    }

    void continueOn(Road next, double way, boolean rewinding) {
        road = next;
        finished = false;
        leftover = 0;
        enter(facesBack != rewinding);
        travel(way, rewinding);
    }

    private void travel(double way, boolean rewinding) {
        travelled += way;
        double left = events == null && mode != STOP && way > 4 * length() ? way % (2 * length()) : way;
        while (left > 0 && !finished) {
            boolean backward = facesBack != rewinding;
            double room = backward ? distance : length() - distance;
            double to = left < room ? distance + (backward ? -left : left) : backward ? 0 : length();
            pass(to, backward, false);
            if (left < room) {
                return;
            }
            left -= room;
            if (mode == LOOP && room == 0) {
                distance = length(); // Its lap was counted when it came to 0.
            } else if (mode == LOOP) {
                report("LAP");
                enter(backward);
            } else if (mode == PING_PONG) {
                report("TURNED");
                speed = 0 - speed;
                target = 0 - target;
                facesBack = !facesBack;
            } else {
                report("FINISHED");
                finished = true;
            }
        }
        leftover += left;
    }

    private void enter(boolean backward) {
        distance = backward ? length() : 0;
        pass(distance, backward, true);
    }

    private void pass(double to, boolean backward, boolean fromOutside) {
        List<Landmark> all = road.landmarks();
        for (int k = 0; events != null && k < all.size(); k++) {
            Landmark next = all.get(backward ? all.size() - 1 - k : k);
            double at = next.distance();
            if (fromOutside ? at == to : backward ? at < distance && at >= to : at > distance && at <= to) {
                report(next.name());
            }
        }
        distance = to;
    }

    private void report(String event) {
        if (events != null) {
            events.add(event);
        }
    }
}
