package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.run;

import java.util.List;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A crowd with traffic, for tests that each run with short, medium and long frames. */
@ParameterizedClass
@ValueSource(floats = {1 / 60f, 0.1f, 1})
abstract class DrivingCrowd {
    static final Driver SEDAN = Driver.of(14, 2.6f, 4.5f).keepingGap(7.5f, 1);

    @Parameter
    float seconds;

    final Followers crowd = crowd(2);
    final Traffic traffic = crowd.traffic();
    final Events events =
            crowd.recordEvents(999, EventKind.FINISHED, EventKind.MARKER, EventKind.LAP, EventKind.TURNED);

    long driver(Route route, double distance, float speed, Driver driver, EndMode mode) {
        long handle = crowd.add(route, distance, speed, mode);
        traffic.drive(handle, driver);
        return handle;
    }

    long driver(Track track, double distance, float speed, Driver driver) {
        return driver(Route.of(track), distance, speed, driver, EndMode.STOP);
    }

    List<String> pass(double time) {
        return run(crowd, events, (int) Math.round(time / seconds), seconds);
    }

    /** Returns the hardest braking in any frame but one that ends at rest. */
    double hardestBraking(long handle, double time) {
        double hardest = 0;
        for (int frame = 0; frame < time / seconds; frame++) {
            float before = crowd.speed(handle);
            crowd.advance(seconds);
            hardest = crowd.speed(handle) == 0 ? hardest : Math.max(hardest, (before - crowd.speed(handle)) / seconds);
        }
        return hardest;
    }
}
