package dev.caravan.internal.traffic;

import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one follower is in traffic, for saving. Reused. */
public final class TrafficRecord {
    public @Nullable DriverData driver;
    public @Nullable TrackData stopTrack;
    public double stopPlace;
    public boolean waiting;
    /** One more than the leg at whose light it has begun to stop, or 0. */
    public int stopping;
    /** The slot that it is coupled to, or −1. */
    public int leader;

    public double behind;

    /** The tracks with a light on, in an order that the same calls repeat. */
    public static List<TrackData> lit(TrafficData traffic) {
        List<TrackData> tracks = new ArrayList<>();
        for (Road road : traffic.network.lit) {
            tracks.add(road.track);
        }
        return tracks;
    }

    public void read(TrafficData traffic, int slot) {
        Roster roster = traffic.roster;
        int who = slot + 1;
        driver = roster.drivers[who];
        stopTrack = roster.stopTracks[who];
        stopPlace = roster.stopPlaces[who];
        waiting = roster.waiting[who];
        stopping = roster.stopping[who];
        Car car = roster.cars[who];
        leader = car == null || car.leader == null ? -1 : car.leader.who - 1;
        behind = car == null ? 0 : car.behindLeader;
    }

    /** The follower itself is left as it is. */
    public void write(TrafficData traffic, int slot) {
        if (driver != null) {
            traffic.enlist(slot, driver);
            traffic.roster.setStop(slot + 1, stopTrack, stopPlace, waiting);
            traffic.roster.stopping[slot + 1] = stopping;
        } else {
            traffic.trains.link(slot + 1, leader + 1, behind);
        }
    }
}
