package dev.caravan.internal.network;

import dev.caravan.internal.track.TrackData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A network cut into {@link Section}s, for one width. Each road is a run of parts, each in one section. Immutable. */
public final class Sections {
    public final RoadGraph graph;
    public final double width;

    /** The number of each road's first part, and then the count of parts. */
    final int[] firstParts;

    // For each part: where it starts on its road, its section, and where it starts in that.
    final double[] starts;
    final Section[] sections;
    final double[] offsets;

    private int count;

    public Sections(RoadGraph graph, double width) {
        this.graph = graph;
        this.width = width;
        int roads = graph.roads.length;
        List<Encounter> encounters = Encounters.of(graph, width);
        List<List<Encounter.Side>> sides = new ArrayList<>();
        for (int road = 0; road < roads; road++) {
            sides.add(new ArrayList<>());
        }
        for (Encounter encounter : encounters) {
            sides.get(encounter.one.road).add(encounter.one);
            sides.get(encounter.other.road).add(encounter.other);
        }
        firstParts = new int[roads + 1];
        double[][] boxes = new double[roads][];
        for (int road = 0; road < roads; road++) {
            boxes[road] = boxes(sides.get(road));
            firstParts[road + 1] = firstParts[road] + partCount(road, boxes[road]);
        }
        starts = new double[firstParts[roads]];
        sections = new Section[starts.length];
        offsets = new double[starts.length];
        for (int road = 0; road < roads; road++) {
            cut(road, boxes[road]);
        }
        joinBays(false);
        joinBays(true);
        addConflicts(encounters);
    }

    public int count() {
        return count;
    }

    /**
     * Where the box begins in which a track ends. It is the track's length if there is no such box, or if the box
     * covers the whole track.
     */
    public double lastBoxStart(TrackData track) {
        int road = graph.number(track);
        int part = road < 0 ? 0 : firstParts[road + 1] - 1;
        return road >= 0 && sections[part].isBox && starts[part] > 0 ? starts[part] : track.length();
    }

    int partAt(int road, double place) {
        int found = Arrays.binarySearch(starts, firstParts[road] + 1, firstParts[road + 1], place);
        return found >= 0 ? found : -found - 2;
    }

    /** The union of the stretches, as a start and an end for each box. */
    private static double[] boxes(List<Encounter.Side> sides) {
        double[] from = new double[sides.size()];
        double[] to = new double[from.length];
        for (int k = 0; k < from.length; k++) {
            from[k] = sides.get(k).from;
            to[k] = sides.get(k).to;
        }
        Arrays.sort(from);
        Arrays.sort(to);
        double[] ends = new double[2 * from.length];
        int filled = 0;
        for (int k = 0; k < from.length; k++) {
            if (k == 0 || from[k] > to[k - 1]) {
                ends[filled] = from[k];
                filled += 2;
            }
            ends[filled - 1] = to[k];
        }
        return Arrays.copyOf(ends, filled);
    }

    private int partCount(int road, double[] boxes) {
        boolean startsInBox = boxes.length > 0 && boxes[0] == 0;
        boolean endsInBox = boxes.length > 0 && boxes[boxes.length - 1] >= graph.roads[road].length();
        return boxes.length + 1 - (startsInBox ? 1 : 0) - (endsInBox ? 1 : 0);
    }

    /** Makes the boxes. A turn that is no major road itself still ranks above others if it comes from one. */
    private void cut(int road, double[] boxes) {
        int rank = graph.is(road, RoadGraph.MAJOR) ? 2 : 0;
        for (int before : graph.previous[road]) {
            rank |= graph.is(before, RoadGraph.MAJOR) ? 1 : 0;
        }
        int part = firstParts[road] + (boxes.length > 0 && boxes[0] == 0 ? 0 : 1);
        for (int k = 0; part < firstParts[road + 1]; k++, part++) {
            starts[part] = boxes[k];
            if (k % 2 == 0) {
                sections[part] = new Section(count++, true);
                sections[part].length = boxes[k + 1] - boxes[k];
                sections[part].rank = rank;
            }
        }
    }

    /** Makes the bays that have a start, or else the rings that are left. */
    private void joinBays(boolean rings) {
        for (int road = 0; road < graph.roads.length; road++) {
            for (int part = firstParts[road]; part < firstParts[road + 1]; part++) {
                boolean goesOn = part == firstParts[road]
                        && graph.previous[road].length == 1
                        && bayAfter(graph.previous[road][0]) == road;
                if (sections[part] == null && (rings || !goesOn)) {
                    Section bay = new Section(count++, false);
                    fill(bay, road, part);
                    bay.length = rings ? Double.POSITIVE_INFINITY : bay.length;
                }
            }
        }
    }

    private void fill(Section bay, int firstRoad, int firstPart) {
        for (int road = firstRoad, part = firstPart; sections[part] == null; part = firstParts[road]) {
            boolean last = part + 1 == firstParts[road + 1];
            sections[part] = bay;
            offsets[part] = bay.length;
            bay.length += (last ? graph.roads[road].length() : starts[part + 1]) - starts[part];
            road = last ? bayAfter(road) : -1;
            if (road < 0) {
                return;
            }
        }
    }

    /** The road on which the bay at a road's end goes on, or −1. */
    private int bayAfter(int road) {
        int next = graph.next[road].length == 1 ? graph.next[road][0] : -1;
        return next >= 0
                        && graph.previous[next].length == 1
                        && isBay(firstParts[road + 1] - 1)
                        && isBay(firstParts[next])
                ? next
                : -1;
    }

    private boolean isBay(int part) {
        return sections[part] == null || !sections[part].isBox;
    }

    private void addConflicts(List<Encounter> encounters) {
        int[] counts = new int[starts.length];
        for (Encounter encounter : encounters) {
            counts[partOf(encounter.one)]++;
            counts[partOf(encounter.other)]++;
        }
        for (int part = 0; part < counts.length; part++) {
            if (counts[part] > 0) {
                sections[part].conflicts = new Section.Conflict[counts[part]];
                sections[part].others = new int[counts[part]];
            }
        }
        for (Encounter encounter : encounters) {
            addConflict(encounter.one, encounter.other, counts);
            addConflict(encounter.other, encounter.one, counts);
        }
    }

    private void addConflict(Encounter.Side own, Encounter.Side theirs, int[] left) {
        int part = partOf(own);
        int other = partOf(theirs);
        sections[part].others[--left[part]] = sections[other].number;
        sections[part].conflicts[left[part]] =
                new Section.Conflict(own, starts[part], theirs, starts[other], sections[other]);
    }

    private int partOf(Encounter.Side side) {
        return partAt(side.road, side.from);
    }
}
