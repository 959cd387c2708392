package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.traffic.DriverData;
import dev.caravan.internal.traffic.TrafficData;
import dev.caravan.internal.traffic.TrafficRecord;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lights, drivers and wagons of a saved crowd. */
final class SavedTraffic {
    private static final int WAGON = 0;
    private static final int DRIVER = 1;
    private static final int WITH_STOP = 2;
    private static final int WAITING = 3;
    private static final int MOST_BYTES = 45;

    private SavedTraffic() {}

    static void write(Crowd crowd, @Nullable TrafficData traffic, TrackList tracks, Sink out) {
        if (traffic == null) {
            out.room(16).putInt(0).putInt(0).putInt(0).putInt(0);
            return;
        }
        SavedLights.write(traffic, tracks, out);
        int countAt = out.room(4).position();
        out.room(4).putInt(0);
        int count = 0;
        TrafficRecord it = new TrafficRecord();
        for (int slot = 0; slot < crowd.size(); slot++) {
            it.read(traffic, slot);
            if (it.driver != null || it.leader >= 0) {
                write(it, slot, tracks, out.room(MOST_BYTES).putInt(slot));
                count++;
            }
        }
        out.room(0).putInt(countAt, count);
        SavedTrails.write(crowd, traffic, tracks, out);
        SavedClaims.write(crowd, traffic.junctions, out);
    }

    /** Gives the crowd its traffic, if it had any. */
    static void read(ByteBuffer in, int version, Crowd crowd, TrackList tracks) {
        int lights = TrackList.count(in, "the count of lights", 0, SavedLights.BYTES_EACH);
        if (lights == 0 && in.getInt(in.position()) == 0) {
            in.getInt();
            if (version >= 4) {
                Checks.between("the count of trails", in.getInt(), 0, 0);
                Checks.between("the count of drivers with claims", in.getInt(), 0, 0);
            }
            return;
        }
        TrafficData traffic = new TrafficData(crowd).attach();
        SavedLights.read(in, version, lights, traffic, tracks);
        Map<DriverData, DriverData> kinds = new HashMap<>();
        TrafficRecord it = new TrafficRecord();
        for (int left = TrackList.count(in, "the count of drivers and wagons", 0, 17), last = -1; left > 0; left--) {
            int slot = in.getInt();
            Checks.between("the slot of a driver or wagon", slot, last + 1L, crowd.size() - 1L);
            last = slot;
            int role = in.get();
            Checks.between("the role of slot " + slot, role, WAGON, WAITING);
            if (role == WAGON) {
                readWagon(in, crowd, it);
            } else {
                readDriver(in, version, role, tracks, kinds, it);
            }
            if (role != WAGON && !mayDrive(crowd.block(slot), slot & MASK)) {
                throw new IllegalArgumentException("slot " + slot + " is a driver who does not go forward");
            }
            it.write(traffic, slot);
        }
        if (!TrafficRecord.formTrains(traffic)) {
            throw new IllegalArgumentException("some wagons form a ring");
        }
        if (version >= 4) {
            SavedTrails.read(in, crowd, traffic, tracks);
            SavedClaims.read(in, crowd, traffic);
        }
        traffic.placeWagons();
    }

    private static void write(TrafficRecord it, int slot, TrackList tracks, ByteBuffer out) {
        DriverData driver = it.driver;
        if (driver == null) {
            out.put((byte) WAGON).putInt(it.leader).putDouble(it.behind);
            return;
        }
        out.put((byte) (it.waiting ? WAITING : it.stopTrack == null ? DRIVER : WITH_STOP));
        out.putFloat(driver.cruise).putFloat(driver.acceleration).putFloat(driver.braking);
        out.putFloat(driver.gap)
                .putFloat(driver.headway)
                .putFloat(driver.length)
                .putInt(it.stopping);
        if (it.stopTrack != null) {
            out.putInt(tracks.placeOf(it.stopTrack, "the stop of the follower in slot ", slot))
                    .putDouble(it.stopPlace);
        }
    }

    private static boolean mayDrive(Block block, int i) {
        return block.mode(i) != Follower.BOUNCES && !block.speeds.accelerates(i) && !block.speeds.facesBack(i);
    }

    private static void readWagon(ByteBuffer in, Crowd crowd, TrafficRecord it) {
        it.driver = null;
        it.leader = in.getInt();
        it.behind = in.getDouble();
        Checks.index("the leader's slot", it.leader, crowd.size());
        Checks.distanceBehind(it.behind);
    }

    private static void readDriver(
            ByteBuffer in,
            int version,
            int role,
            TrackList tracks,
            Map<DriverData, DriverData> kinds,
            TrafficRecord it) {
        DriverData driver = new DriverData(
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                version < 4 ? 0 : in.getFloat());
        if (!kinds.containsKey(driver)) {
            kinds.put(driver, driver);
        }
        it.driver = kinds.get(driver);
        it.stopping = in.getInt();
        it.waiting = role == WAITING;
        it.stopTrack = null;
        it.stopPlace = 0;
        if (role == WITH_STOP) {
            int place = in.getInt();
            it.stopTrack = tracks.get(place);
            it.stopPlace = it.stopTrack.steps.clamp(tracks.distance(place, in.getDouble()));
        }
    }
}
