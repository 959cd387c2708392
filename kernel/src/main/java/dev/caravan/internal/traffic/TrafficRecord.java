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
    /** One more than the leg at whose light the driver has begun to stop, or 0. */
    public int stopping;
    /** The slot that a wagon is coupled to, or −1. */
    public int leader;

    public double behind;

    /** The tracks with a light on, in an order that the same calls repeat. */
    public static List<TrackData> lit(TrafficData traffic) {
        List<TrackData> tracks = new ArrayList<>();
        for (Road road : traffic.roads.lit) {
            tracks.add(road.track());
        }
        return tracks;
    }

    /** The lights of a track's single turns; null unless one of them is on. */
    public static @Nullable TurnLights turnLights(TrafficData traffic, TrackData track) {
        Road road = traffic.roads.find(track);
        return road == null || (road.lights & Road.TURNS) == 0 ? null : road.turnLights;
    }

    /** An engine's trail; null for any other follower. */
    public static @Nullable Trail trail(TrafficData traffic, int slot) {
        Car car = traffic.roster.cars[slot];
        return car == null || car.leader != null ? null : car.trail();
    }

    /** Forms the trains, after the last {@link #write}. Returns false if some wagons form a ring. */
    public static boolean formTrains(TrafficData traffic) {
        return traffic.trains.measureAll();
    }

    public void read(TrafficData traffic, int slot) {
        Roster roster = traffic.roster;
        driver = roster.drivers[slot];
        stopTrack = roster.stopTracks[slot];
        stopPlace = roster.stopPlaces[slot];
        waiting = roster.waiting[slot];
        stopping = roster.stopping[slot];
        Car car = roster.cars[slot];
        leader = car == null || car.leader == null ? -1 : car.leader.slot;
        behind = car == null ? 0 : car.behindLeader;
    }

    /** Gives a slot this record's role. The follower's own motion is left as it is. */
    public void write(TrafficData traffic, int slot) {
        if (driver != null) {
            traffic.enlist(slot, driver);
            traffic.roster.setStop(slot, stopTrack, stopPlace, waiting);
            traffic.roster.stopping[slot] = stopping;
        } else {
            traffic.trains.hook(slot, leader, behind);
        }
    }
}
