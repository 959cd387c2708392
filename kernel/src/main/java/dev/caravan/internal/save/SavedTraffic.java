package dev.caravan.internal.save;

import static dev.caravan.internal.loops.Columns.MASK;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.traffic.DriverData;
import dev.caravan.internal.traffic.TrafficData;
import dev.caravan.internal.traffic.TrafficRecord;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lights, drivers and wagons of a saved crowd. */
final class SavedTraffic {
    private static final int WAGON = 0;
    private static final int DRIVER = 1;
    private static final int WITH_STOP = 2;
    private static final int WAITING = 3;

    private SavedTraffic() {}

    static void write(Crowd crowd, @Nullable TrafficData traffic, TrackList tracks, DataOutputStream out)
            throws IOException {
        if (traffic == null) {
            out.write(new byte[4 * Integer.BYTES]); // The counts of lights, roles, trails and claimants.
            return;
        }
        SavedLights.write(traffic, tracks, out);
        TrafficRecord entry = new TrafficRecord();
        BitSet roles = new BitSet();
        for (int slot = 0; slot < crowd.size(); slot++) {
            entry.read(traffic, slot);
            roles.set(slot, entry.driver != null || entry.leader >= 0);
        }
        out.writeInt(roles.cardinality());
        for (int slot = roles.nextSetBit(0); slot >= 0; slot = roles.nextSetBit(slot + 1)) {
            entry.read(traffic, slot);
            write(entry, slot, tracks, out);
        }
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
        TrafficRecord entry = new TrafficRecord();
        for (int left = TrackList.count(in, "the count of drivers and wagons", 0, 17), last = -1; left > 0; left--) {
            int slot = in.getInt();
            Checks.between("the slot of a driver or wagon", slot, last + 1L, crowd.size() - 1L);
            last = slot;
            int role = in.get();
            Checks.between("the role of slot " + slot, role, WAGON, WAITING);
            if (role == WAGON) {
                readWagon(in, crowd, entry);
            } else {
                readDriver(in, version, role, tracks, kinds, entry);
            }
            if (role != WAGON && !mayDrive(crowd.block(slot), slot & MASK)) {
                throw new IllegalArgumentException("slot " + slot + " is a driver who does not go forward");
            }
            entry.write(traffic, slot);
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

    private static void write(TrafficRecord entry, int slot, TrackList tracks, DataOutputStream out)
            throws IOException {
        out.writeInt(slot);
        DriverData driver = entry.driver;
        if (driver == null) {
            out.writeByte(WAGON);
            out.writeInt(entry.leader);
            out.writeDouble(entry.behind);
            return;
        }
        out.writeByte(entry.waiting ? WAITING : entry.stopTrack == null ? DRIVER : WITH_STOP);
        out.writeFloat(driver.cruise);
        out.writeFloat(driver.acceleration);
        out.writeFloat(driver.braking);
        out.writeFloat(driver.gap);
        out.writeFloat(driver.headway);
        out.writeFloat(driver.length);
        out.writeInt(entry.stopping);
        if (entry.stopTrack != null) {
            out.writeInt(tracks.placeOf(entry.stopTrack, "the stop of the follower in slot ", slot));
            out.writeDouble(entry.stopPlace);
        }
    }

    private static boolean mayDrive(Block block, int i) {
        return block.mode(i) != Follower.BOUNCES && !block.speeds.accelerates(i) && !block.speeds.facesBack(i);
    }

    private static void readWagon(ByteBuffer in, Crowd crowd, TrafficRecord entry) {
        entry.driver = null;
        entry.leader = in.getInt();
        entry.behind = in.getDouble();
        Checks.index("the leader's slot", entry.leader, crowd.size());
        Checks.distanceBehind(entry.behind);
    }

    private static void readDriver(
            ByteBuffer in,
            int version,
            int role,
            TrackList tracks,
            Map<DriverData, DriverData> kinds,
            TrafficRecord entry) {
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
        entry.driver = kinds.get(driver);
        entry.stopping = in.getInt();
        entry.waiting = role == WAITING;
        entry.stopTrack = null;
        entry.stopPlace = 0;
        if (role == WITH_STOP) {
            int place = in.getInt();
            entry.stopTrack = tracks.get(place);
            entry.stopPlace = entry.stopTrack.steps.clamp(tracks.distance(place, in.getDouble()));
        }
    }
}
