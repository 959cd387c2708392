package dev.caravan.internal.network;

import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;

/** Finds the road that is nearest to a point; of equals, the one with the lower number. One thread at a time uses it. */
public final class RoadFinder extends BoundsTree.Search {
    private final TrackData[] roads;
    private final BoundsTree tree;
    private int nearest;

    public RoadFinder(RoadGraph graph) {
        super(true);
        roads = graph.roads;
        double[] bounds = BoundsTree.empty(roads.length);
        for (int road = 0; road < roads.length; road++) {
            StepTable steps = roads[road].steps;
            for (int at = 0; at < 3 * steps.count; at++) {
                for (int control = 0; control < 4; control++) {
                    BoundsTree.include(bounds, road, at % 3, Chords.control(steps, at / 3, control, at % 3));
                }
            }
        }
        tree = new BoundsTree(bounds, roads.length);
    }

    /** The number of the nearest road; −1 if there are no roads. */
    public int nearest(double x, double y, double z) {
        aim(x, y, z);
        squareReach = Double.POSITIVE_INFINITY;
        nearest = -1;
        tree.visit(this);
        return nearest;
    }

    @Override
    void found(int road) {
        StepTable steps = roads[road].steps;
        double distance = roads[road].nearestPoint().within(0, steps.length, around[0], around[1], around[2]);
        int step = steps.search(distance);
        double square = 0;
        for (int axis = 0; axis < 3; axis++) {
            double way = steps.position(step, steps.progress(step, distance), axis) - around[axis];
            square += way * way;
        }
        if (nearest < 0 || square < squareReach || (square == squareReach && road < nearest)) {
            squareReach = square;
            nearest = road;
        }
    }
}
