package dev.caravan.internal.save;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.traffic.Claimant;
import dev.caravan.internal.traffic.DriverData;
import dev.caravan.internal.traffic.Junctions;
import dev.caravan.internal.traffic.TrafficData;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** What the drivers of a saved crowd have claimed of a network. The network itself is the user's to keep. */
final class SavedClaims {
    private static final int CLAIMANT_BYTES = 25;
    private static final int CLAIM_BYTES = 25;

    private SavedClaims() {}

    static void write(Crowd crowd, Junctions junctions, DataOutputStream out) throws IOException {
        int count = 0;
        for (int slot = 0; slot < crowd.size(); slot++) {
            count += junctions.claimant(slot) == null ? 0 : 1;
        }
        out.writeInt(count);
        if (count > 0) {
            out.writeLong(junctions.nextTicket());
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            Claimant claimant = junctions.claimant(slot);
            if (claimant != null) {
                write(claimant, slot, out);
            }
        }
    }

    static void read(ByteBuffer in, Crowd crowd, TrafficData traffic) {
        int count = TrackList.count(in, "the count of drivers with claims", 0, CLAIMANT_BYTES);
        long nextTicket = count == 0 ? 0 : in.getLong();
        Checks.between("the next ticket", nextTicket, 0, Long.MAX_VALUE / 2);
        for (int last = -1; count > 0; count--) {
            int slot = in.getInt();
            Checks.between("the slot of a driver with claims", slot, last + 1L, crowd.size() - 1L);
            last = slot;
            DriverData driver = traffic.driver(slot);
            if (driver == null || !driver.keepsGap()) {
                throw new IllegalArgumentException("slot " + slot + " has claims, but keeps no gap");
            }
            double waited = in.getDouble();
            Checks.notNegative("the wait of slot " + slot, waited);
            traffic.junctions.restore(slot, waited, in.getDouble(), in.get() != 0, nextTicket);
            Claimant claimant = Objects.requireNonNull(traffic.junctions.claimant(slot));
            for (int left = TrackList.count(in, "the count of claims", 1, CLAIM_BYTES); left > 0; left--) {
                double start = in.getDouble();
                double end = in.getDouble();
                long ticket = in.getLong();
                Checks.finite("the start of a claim", start);
                Checks.notNegative("the length of a claim", Math.min(end - start, Double.MAX_VALUE));
                Checks.between("a ticket", ticket, 0, nextTicket - 1);
                traffic.junctions.restoreClaim(claimant, start, end, in.get() != 0, ticket);
            }
        }
    }

    private static void write(Claimant claimant, int slot, DataOutputStream out) throws IOException {
        int count = 0;
        for (Claimant.Claim claim = claimant.firstGranted(); claim != null; claim = claim.nextGranted()) {
            count++;
        }
        out.writeInt(slot);
        out.writeDouble(claimant.waited);
        out.writeDouble(claimant.light);
        out.writeBoolean(claimant.promised);
        out.writeInt(count);
        for (Claimant.Claim claim = claimant.firstGranted(); claim != null; claim = claim.nextGranted()) {
            out.writeDouble(claim.start);
            out.writeDouble(claim.end);
            out.writeLong(claim.ticket);
            out.writeBoolean(claim.isBox);
        }
    }
}
