package dev.caravan.bench.gate;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/** One fork under the JDK's Flight Recorder: the flags that record it, and the time of each method afterwards. */
record Flight(Path settings, Path recording) {
    static final String COLLECTOR = "(garbage collection)";

    private static final double SAMPLE_NANOS = 1e6;
    private static final int LEAST_GAPS = 200;
    private static final List<String> SAMPLES = List.of("jdk.ExecutionSample", "jdk.NativeMethodSample");
    private static final List<String> WAITS =
            List.of("jdk.ThreadSleep", "jdk.ThreadPark", "jdk.JavaMonitorWait", "jdk.JavaMonitorEnter");
    private static final String PAUSE = "jdk.GCPhasePause";
    private static final Pattern NOT_THE_USERS = Pattern.compile(
            "(java|javax|jdk|sun|com\\.sun|org\\.openjdk\\.jmh)\\..*|.*_jmh(Test|Type).*|.*\\$\\$Lambda.*");

    /** The recorder loses the samples that fall in these, unless they are plain native calls. */
    private static final String INTRINSICS = "_nanoTime,_currentTimeMillis,_dsin,_dcos,_dtan,_dlog,_dlog10,_dexp,_dpow";

    static Flight in(Workspace workspace) {
        Flight flight = new Flight(workspace.file("settings.jfc"), workspace.file("recording.jfr"));
        String events = Stream.of(SAMPLES, WAITS, List.of(PAUSE))
                .flatMap(List::stream)
                .map(name -> "<event name='" + name
                        + "'><setting name='enabled'>true</setting><setting name='stackTrace'>true</setting>"
                        + (SAMPLES.contains(name)
                                ? "<setting name='period'>1 ms</setting>"
                                : "<setting name='threshold'>20 us</setting>")
                        + "</event>")
                .collect(Collectors.joining());
        Disk.write(flight.settings, "<configuration version='2.0'>" + events + "</configuration>");
        return flight;
    }

    List<String> flags() {
        return List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                "-XX:DisableIntrinsic=" + INTRINSICS,
                "-XX:FlightRecorderOptions=stackdepth=256",
                "-XX:StartFlightRecording=dumponexit=true,settings=" + settings + ",filename=" + recording);
    }

    /**
     * Nanoseconds by method, within the given turns, less the share of those that was waiting for a processor.
     *
     * @param member of a group, whose other members are then left out; or empty
     */
    Map<String, Double> read(List<Turn> turns, String member) {
        Pattern timedLoop = Pattern.compile((member.isEmpty() ? ".*" : Pattern.quote(member)) + Turn.STUB_SUFFIX);
        List<RecordedEvent> events;
        try {
            events = RecordingFile.readAllEvents(recording).stream()
                    .filter(event -> turns.stream().anyMatch(turn -> turn.covers(event.getStartTime())))
                    .toList();
        } catch (IOException e) {
            throw Problem.cannot("read the recording", e);
        }
        double running = turns.stream().mapToDouble(Turn::ownNanos).sum()
                / turns.stream().mapToDouble(Turn::nanos).sum();
        Map<String, Double> periods =
                SAMPLES.stream().collect(Collectors.toMap(kind -> kind, kind -> period(events, kind)));
        Map<String, Double> nanos = new HashMap<>();
        for (RecordedEvent event : events) {
            String method = method(event, timedLoop);
            Double period = periods.get(event.getEventType().getName());
            if (method != null) {
                nanos.merge(
                        method,
                        period == null ? (double) event.getDuration().toNanos() : period * running,
                        Double::sum);
            }
        }
        return nanos;
    }

    /**
     * The time that one sample of a kind stands for. The recorder is always somewhat late, and of the threads that are in
     * native code it samples only one at a time. So this is the usual gap between two samples of a measuring thread, taken
     * from the shorter gaps, since the longer ones are those in which the thread did something else.
     */
    private static double period(List<RecordedEvent> events, String kind) {
        Map<Long, Instant> latest = new HashMap<>();
        List<Double> gaps = new ArrayList<>();
        for (RecordedEvent event : events) {
            RecordedThread thread =
                    event.getEventType().getName().equals(kind) ? event.getThread("sampledThread") : null;
            Instant before = isMeasuring(thread)
                    ? latest.put(Objects.requireNonNull(thread).getId(), event.getStartTime())
                    : null;
            if (before != null) {
                gaps.add((double)
                        Duration.between(before, event.getStartTime()).abs().toNanos());
            }
        }
        Collections.sort(gaps);
        return gaps.size() < LEAST_GAPS ? SAMPLE_NANOS : Math.max(SAMPLE_NANOS, gaps.get(gaps.size() / 10));
    }

    private static boolean isMeasuring(@Nullable RecordedThread thread) {
        return thread != null && String.valueOf(thread.getJavaName()).contains("-jmh-worker-");
    }

    /** The innermost method that is the user's to change. Other threads count when they work, not when they wait. */
    private static @Nullable String method(RecordedEvent event, Pattern timedLoop) {
        String kind = event.getEventType().getName();
        if (kind.equals(PAUSE)) {
            return COLLECTOR;
        }
        RecordedStackTrace stack = event.getStackTrace();
        RecordedThread thread = SAMPLES.contains(kind) ? event.getThread("sampledThread") : event.getThread();
        boolean measuring = isMeasuring(thread);
        if (stack == null || !(measuring || kind.equals(SAMPLES.get(0)))) {
            return null;
        }
        List<RecordedMethod> methods =
                stack.getFrames().stream().map(RecordedFrame::getMethod).toList();
        if (measuring
                && !stack.isTruncated()
                && methods.stream()
                        .noneMatch(method -> timedLoop.matcher(method.getName()).matches())) {
            return null; // A set-up, which is not timed, or another member.
        }
        return methods.stream()
                .filter(method ->
                        !NOT_THE_USERS.matcher(method.getType().getName()).matches())
                .map(method -> method.getType().getName() + "." + method.getName())
                .findFirst()
                .orElse(null);
    }
}
