package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Drivers where roads fork and merge. Every frame is watched for overlaps and for braking that is too hard. */
@ParameterizedClass
@ValueSource(floats = {1 / 60f, 0.1f, 1})
class JointsTest {
    private static final Driver CAR = Driver.of(14, 2.6f, 4.5f).keepingGap(7.5f, 1);

    @Parameter
    float seconds;

    private final Followers crowd = crowd(2);
    private final Traffic traffic = crowd.traffic();
    private final Track main = line(200);
    private final Track side = line(100);
    private final Track onward = line(2000);
    private final Route along = Route.of(main, onward);
    private final Route joining = Route.of(side, onward);

    private long drive(Route route, double distance, float speed, Driver driver, EndMode mode) {
        long handle = crowd.add(route, distance, speed, mode);
        traffic.drive(handle, driver);
        return handle;
    }

    private long car(Route route, double distance, float speed) {
        return drive(route, distance, speed, CAR, EndMode.STOP);
    }

    private void watch(double time) {
        for (int frame = 0; frame < time / seconds; frame++) {
            double[] speeds = IntStream.range(0, crowd.size())
                    .mapToDouble(slot -> crowd.speed(crowd.handleAt(slot)))
                    .toArray();
            crowd.advance(seconds);
            Bystander.watch(crowd, complaint -> fail(complaint));
            for (int slot = 0; slot < speeds.length; slot++) {
                double braking = (speeds[slot] - crowd.speed(crowd.handleAt(slot))) / seconds;
                assertTrue(braking <= 4.51, "slot " + slot + " brakes at " + braking);
            }
        }
    }

    @Test
    void oneWhoHasTurnedOffLeadsUntilItsRearIsAGapOn() {
        long standing = drive(Route.of(main, side), 206, 0, Driver.of(0, 1, 1).withLength(5), EndMode.STOP);
        long follower = car(along, 100, 14);
        watch(40);
        assertEquals(201 - 7.5, crowd.distance(follower), 0.005);
        crowd.setDistance(standing, 12.4);
        watch(20);
        assertEquals(207.4 - 7.5, crowd.distance(follower), 0.005);
        crowd.setDistance(standing, 12.5);
        watch(5);
        assertSame(onward, crowd.track(follower));
    }

    @Test
    void aRampJoinsARingJustAfterAShortLink() {
        Track arc = line(300);
        Route ring = Route.of(arc, line(1));
        for (double lead = -10; lead <= 10; lead += 2.5) {
            crowd.clear();
            long round = drive(ring, 241 + lead, 14, CAR, EndMode.LOOP);
            long ramp = car(Route.of(side, arc), 40, 14);
            watch(12);
            assertEquals(List.of(arc, arc), List.of(crowd.track(round), crowd.track(ramp)));
        }
    }

    @Test
    void oneWhoseStopIsOnTheJointGivesWayBeforeItGoesThere() {
        for (double start = 110; start < 170; start += 5) {
            crowd.clear();
            long stopping = car(joining, 50, 14);
            traffic.stopAt(stopping, side, 100);
            long other = car(along, start, 14);
            watch(25);
            assertTrue(traffic.isWaiting(stopping) && crowd.routeDistance(stopping) == 100);
            assertEquals(start > 150, crowd.leg(other) == 1, "from " + start);
        }
    }

    @Test
    void oneWhoStoodGivesWayToOneWhoCannotStop() {
        Route lit = Route.of(side, line(10), onward);
        for (double green = 2; green < 60; green += 5) {
            crowd.clear();
            traffic.setRedLight(side, true);
            long stood = car(lit, 99.9995, 0);
            long other = car(along, 200 - green, 14);
            traffic.setRedLight(side, false);
            watch(15);
            assertTrue(crowd.leg(stood) == 2 && (green > 20 || crowd.distance(other) > crowd.distance(stood)));
        }
    }

    @Test
    void aRedLightAtAMergeHoldsAGapShortAndTheOthersPass() {
        traffic.setRedLight(side, true);
        long held = car(joining, 50, 14);
        long first = car(along, 0, 14);
        long second = car(along, 40, 14);
        watch(25);
        assertEquals(92.5, crowd.distance(held), 0.001);
        assertEquals(
                List.of(350.0, 390.0),
                List.of(
                        Math.rint(crowd.routeDistance(first) / 10) * 10,
                        Math.rint(crowd.routeDistance(second) / 10) * 10));
    }

    @Test
    void aTrainPassesWhole() {
        for (double start = 0; start < 70; start += 7) {
            crowd.clear();
            long engine = drive(along, 160, 10, Driver.of(10, 1, 4.5f).keepingGap(7.5f, 1), EndMode.STOP);
            for (int wagon = 1; wagon <= 3; wagon++) {
                traffic.couple(crowd.add(main, 0, 0, EndMode.STOP), engine, 20 * wagon);
            }
            long follower = car(joining, start, 14);
            watch(30);
            double behind = crowd.distance(engine) - crowd.distance(follower);
            assertTrue(
                    crowd.leg(follower) == 1 && (behind < 0 || behind > 60),
                    "from " + start + " it is " + behind + " behind");
        }
    }

    @Test
    void twoWhoPartAndMeetAgainDoNotWaitForEachOther() {
        for (double longer = 2; longer < 20; longer += 1.5) {
            crowd.clear();
            long blocker = crowd.add(onward, 0, 0, EndMode.STOP);
            Route far = Route.of(main, line(longer), onward);
            Route near = Route.of(main, line(1), onward);
            for (int k = 0; k < 6; k++) {
                car(k % 3 == 2 ? near : far, 150 - 20 * k, 5);
            }
            watch(20);
            crowd.remove(blocker);
            watch(30);
            IntStream.range(0, 6).forEach(slot -> assertSame(onward, crowd.track(crowd.handleAt(slot))));
        }
    }

    @Test
    void thereIsRoomOnlyOutsideGapsAndBrakingWays() {
        car(along, 100, 12);
        // At 12 the driver needs 12 to react and 16 to brake, beyond its gap and the newcomer's length.
        Driver van = CAR.withLength(5);
        assertFalse(traffic.hasRoom(along, 140.4, 0, van));
        assertTrue(traffic.hasRoom(along, 140.6, 0, van));
        assertFalse(traffic.hasRoom(along, 92.6, 0, van));
        assertTrue(traffic.hasRoom(along, 92.5, 0, van));
        assertFalse(traffic.hasRoom(along, 81, 12, van));
        assertTrue(traffic.hasRoom(along, 80, 12, van));

        traffic.setRedLight(side, true);
        assertFalse(traffic.hasRoom(Route.of(side), 85, 12, CAR));
        assertTrue(traffic.hasRoom(Route.of(side), 83, 12, CAR));
        traffic.setRedLight(side, false);

        car(along, 195, 12);
        assertFalse(traffic.hasRoom(joining, 99, 0, CAR), "in the merge");
        assertTrue(traffic.hasRoom(joining, 92.5, 0, CAR), "it can wait");
        assertFalse(traffic.hasRoom(Route.of(onward), 20, 0, CAR), "beyond the joint");
        assertFalse(traffic.hasRoom(Route.of(main, side), 205, 0, CAR), "just past the fork");
        assertTrue(traffic.hasRoom(Route.of(main, side), 208, 0, CAR));

        traffic.couple(crowd.add(main, 0, 0, EndMode.STOP), car(along, 900, 0), 40);
        assertFalse(traffic.hasRoom(along, 880, 0, CAR), "within a train");
        assertEquals(4, crowd.size());
    }
}
