package dev.caravan.bench.scenes;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Hands a scene to a forked JVM, in a file named by an environment variable. The gate gives it to the jars of older
 * commits too, so the format has a version.
 */
public final class SceneFile {
    private static final String VARIABLE = "CARAVAN_SCENE";
    private static final int VERSION = 1;

    private SceneFile() {}

    /** Returns the environment that makes a child process see the scene. */
    public static Map<String, String> share(Scene scene, Workspace workspace) {
        Path file = workspace.file("scene.bin");
        Disk.write(file, bytes -> write(scene, new DataOutputStream(bytes)));
        return Map.of(VARIABLE, file.toString());
    }

    /** The scene given to this process, or else the standard one. */
    public static Scene given() {
        String file = System.getenv(VARIABLE);
        if (file == null) {
            return Scene.standard();
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(Path.of(file))))) {
            return read(in);
        } catch (IOException e) {
            throw Problem.cannot("read the scene " + file, e);
        }
    }

    private static void write(Scene scene, DataOutputStream out) throws IOException {
        out.writeInt(VERSION);
        out.writeInt(scene.paths().size());
        for (NamedPath given : scene.paths()) {
            // Older jars know no natural spline.
            NamedPath path = given.curve() == Curve.NATURAL ? NamedPath.of("", "", given.spline()) : given;
            out.writeUTF(path.curve().name());
            out.writeInt(path.dimensions());
            out.writeBoolean(path.closed());
            out.writeInt(path.points().length);
            for (double value : path.points()) {
                out.writeDouble(value);
            }
        }
        out.writeInt(scene.extras().size());
        for (Extra extra : scene.extras()) {
            out.writeUTF(extra.name());
        }
        out.writeInt(scene.followers());
        out.writeInt(scene.steps());
        for (double value : new double[] {scene.tolerance(), scene.minSpeed(), scene.maxSpeed(), scene.fps()}) {
            out.writeDouble(value);
        }
    }

    private static Scene read(DataInputStream in) throws IOException {
        int version = in.readInt();
        Problem.require(
                version == VERSION, "the scene's format version is " + version + ", but this jar reads " + VERSION);
        List<NamedPath> paths = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Curve curve = Curve.valueOf(in.readUTF());
            int dimensions = in.readInt();
            boolean closed = in.readBoolean();
            double[] points = new double[in.readInt()];
            for (int i = 0; i < points.length; i++) {
                points[i] = in.readDouble();
            }
            paths.add(new NamedPath("", "", curve, dimensions, closed, points));
        }
        Set<Extra> extras = EnumSet.noneOf(Extra.class);
        for (int left = in.readInt(); left > 0; left--) {
            extras.add(Extra.valueOf(in.readUTF()));
        }
        return new Scene(
                paths,
                in.readInt(),
                in.readInt(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                extras);
    }
}
