package dev.caravan.bench.studies;

import dev.caravan.bench.benchmarks.FrameStudy;
import dev.caravan.bench.rivals.PeerFrame;
import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the frames study runs: every frame against the standard one, and then each against the engines. */
final class FramePlans {
    private FramePlans() {}

    /** A quick plan races only the standard frame and the game's against the engines. */
    static List<Heat> heats(boolean quick) {
        Heat costs = new Heat(
                Fact.COSTS,
                0,
                Stream.of(Frame.values())
                        .map(frame -> new Heat.Variant(
                                variant(frame.label(), Peers.CARAVAN, true, frame)
                                        .entrant(),
                                Scene.STANDARD_FOLLOWERS,
                                Map::of))
                        .toList());
        Stream<Frame> raced = quick ? Stream.of(Frame.STANDARD, Frame.GAME) : Stream.of(Frame.values());
        return Stream.of(Stream.of(costs), raced.map(FramePlans::againstEngines), FeaturePlans.heats(quick).stream())
                .flatMap(heats -> heats)
                .toList();
    }

    private static Heat againstEngines(Frame frame) {
        List<Heat.Variant> variants = new ArrayList<>(List.of(
                variant("Caravan, vector", Peers.CARAVAN, true, frame),
                variant("Caravan, plain", Peers.CARAVAN, false, frame)));
        if (PeerFrame.canRun(frame)) {
            variants.add(variant("libGDX", Peers.LIBGDX, false, frame));
            variants.add(variant("jMonkeyEngine", Peers.JMONKEYENGINE, false, frame));
        }
        return new Heat(frame.label(), 0, variants);
    }

    /** The reference knows only steady speeds and the middle of the path, so errors are those of the bare scene. */
    private static Heat.Variant variant(String label, Peers peer, boolean vector, Frame frame) {
        return new Heat.Variant(
                Plans.entrant(label, FrameStudy.class, vector, Map.of("frame", frame, "peer", peer)),
                Scene.STANDARD_FOLLOWERS,
                () -> Plans.errors(scene -> FrameStudy.mover(peer, Frame.STANDARD, scene), frame.scene()));
    }
}
