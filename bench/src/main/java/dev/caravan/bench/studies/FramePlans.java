package dev.caravan.bench.studies;

import dev.caravan.bench.benchmarks.FrameStudy;
import dev.caravan.bench.rivals.PeerFrame;
import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the frames study runs: every frame against the standard one, and then each against the engines. */
final class FramePlans {

    /** The engines meet these in the peers and cases studies, or have no NUM_STEPS to choose. */
    private static final Set<Frame> NOT_RACED = Set.of(Frame.STANDARD, Frame.STEPS_16, Frame.STEPS_100, Frame.SMALL);

    private FramePlans() {}

    /** A quick plan races only the game's frame against the engines. */
    static List<Heat> heats(boolean quick) {
        Heat costs = new Heat(
                Fact.COSTS,
                0,
                Stream.of(Frame.values())
                        .map(frame -> new Heat.Variant(
                                variant(frame.label(), Peers.CARAVAN, true, frame)
                                        .racer(),
                                frame.scene().followers(),
                                Map::of))
                        .toList());
        Stream<Frame> raced = quick
                ? Stream.of(Frame.GAME)
                : Stream.of(Frame.values()).filter(frame -> !NOT_RACED.contains(frame) && PeerFrame.canRun(frame));
        return Stream.of(Stream.of(costs), raced.map(FramePlans::againstEngines), FeaturePlans.heats(quick).stream())
                .flatMap(heats -> heats)
                .toList();
    }

    private static Heat againstEngines(Frame frame) {
        return new Heat(
                frame.label(),
                0,
                List.of(
                        variant(Peers.VECTOR, Peers.CARAVAN, true, frame),
                        variant(Peers.PLAIN, Peers.CARAVAN, false, frame),
                        variant(Peers.LIBGDX.label(), Peers.LIBGDX, false, frame),
                        variant(Peers.JMONKEYENGINE.label(), Peers.JMONKEYENGINE, false, frame)));
    }

    /** The reference knows only steady speeds and the middle of the path, so errors are those of the bare scene. */
    private static Heat.Variant variant(String label, Peers peer, boolean vector, Frame frame) {
        return new Heat.Variant(
                Plans.racer(label, FrameStudy.class, vector, Map.of("frame", frame, "peer", peer)),
                Scene.STANDARD_FOLLOWERS,
                () -> Plans.errors(scene -> FrameStudy.mover(peer, Frame.STANDARD, scene), frame.scene()));
    }
}
