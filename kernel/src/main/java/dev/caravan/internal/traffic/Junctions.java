package dev.caravan.internal.traffic;

import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.network.Sections;
import dev.caravan.internal.track.RouteData;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Right of way on the network that a crowd uses, if any. Claims outlive a network: a restored crowd has them before it is
 * given one, and keeps them until its next frame.
 */
public final class Junctions {
    private final Crowd crowd;
    private final Roster roster;
    private final Order order;
    private final Roads roads;
    private final Claims claims;
    private @Nullable Rules rules;

    Junctions(Crowd crowd, Roster roster, Order order, Roads roads) {
        this.crowd = crowd;
        this.roster = roster;
        this.order = order;
        this.roads = roads;
        claims = new Claims(roster);
    }

    public @Nullable Sections sections() {
        return rules == null ? null : rules.sections;
    }

    /**
     * Uses a network's sections, which must hold every driver's route. With null, the claims are kept for the next
     * network.
     */
    public void use(@Nullable Sections sections) {
        order.update();
        for (int slot = 0; rules != null && slot < crowd.size(); slot++) {
            Claimant claimant = claims.of(slot);
            if (claimant != null) {
                claims.detach(claimant);
            }
        }
        adopt(sections);
        for (int slot = 0; slot < crowd.size(); slot++) {
            roster.attend(slot);
            roster.noteRoadStart(slot);
        }
        for (int slot = 0; sections != null && slot < crowd.size(); slot++) {
            place(slot);
        }
    }

    // A slot's claimant, for saving and restoring.
    public @Nullable Claimant claimant(int slot) {
        return claims.of(slot);
    }

    public long nextTicket() {
        return claims.nextTicket;
    }

    public void restore(int slot, double waited, double light, boolean promised, long nextTicket) {
        Claimant claimant = claims.enrol(slot);
        claimant.waited = waited;
        claimant.light = light;
        claims.setPromised(claimant, promised);
        claims.nextTicket = nextTicket;
    }

    public void restoreClaim(Claimant claimant, double start, double end, boolean isBox, long ticket) {
        claims.append(claimant, null, start, end, ticket).isBox = isBox;
    }

    /** Works out a follower's claims afresh, after any change to its place, route, end mode, driver or train. */
    void place(int slot) {
        Rules present = rules;
        DriverData driver = roster.drivers[slot];
        if (present == null || driver == null || !driver.keepsGap()) {
            claims.dismiss(slot);
        } else {
            order.update();
            Claimant claimant = claims.of(slot);
            present.planner.place(claimant == null ? claims.enrol(slot) : claimant);
        }
    }

    /** The last follower takes the slot. */
    void removing(int slot) {
        claims.dismiss(slot);
        claims.move(crowd.size() - 1, slot);
    }

    void clear() {
        for (int slot = 0; roster.claimantCount > 0; slot++) {
            claims.dismiss(slot);
        }
    }

    /** Copies another crowd's junctions, after {@link #clear}. */
    void copyFrom(@Nullable Junctions other) {
        adopt(other == null ? null : other.sections());
        if (other != null) {
            claims.copyFrom(other.claims);
        }
    }

    boolean hasRoom(RouteData route, double distance, float speed, DriverData driver) {
        return rules == null || rules.vacancy.isThere(route, distance, speed, driver);
    }

    /** Lowers the speeds that the drivers have chosen without regard to junctions. */
    void lowerChoices(double frame) {
        Rules present = rules;
        if (present == null) {
            clear();
            return;
        }
        present.granting.decide(crowd.size(), frame);
        List<Claimant> active = present.granting.active;
        for (int k = 0; k < active.size(); k++) {
            present.givingWay.lowerChoice(active.get(k), frame);
        }
    }

    private void adopt(@Nullable Sections sections) {
        if (sections != sections()) {
            claims.setSectionCount(sections == null ? 0 : sections.count());
            rules = sections == null ? null : new Rules(sections);
            roster.networkWidth = sections == null ? 0 : sections.width;
            roads.use(sections);
        }
    }

    /** What works on one network. */
    private final class Rules {
        final Sections sections;
        final Planner planner;
        final Granting granting;
        final GivingWay givingWay = new GivingWay(roster, claims);
        final Vacancy vacancy;

        Rules(Sections sections) {
            this.sections = sections;
            Bays bays = new Bays(roster, order, roads, claims);
            planner = new Planner(roster, claims, sections);
            granting = new Granting(roster, roads, claims, planner, bays);
            vacancy = new Vacancy(roster, claims, bays, sections);
        }
    }
}
