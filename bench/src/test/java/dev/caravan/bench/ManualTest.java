package dev.caravan.bench;

import dev.caravan.BakedPaths;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.files.ReadOptions;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the manual's examples as they are printed, runs them against the real libraries, and checks what they did. */
class ManualTest {
    private static final String IMPORTS =
            "import dev.caravan.*; import java.nio.*; import java.util.*; import java.util.concurrent.*; import static org.junit.jupiter.api.Assertions.*;"
                    + "import com.badlogic.gdx.math.Vector2; import com.badlogic.gdx.graphics.g2d.Sprite; import com.badlogic.gdx.Gdx;"
                    + "import com.jme3.math.Quaternion; import com.jme3.math.Vector3f; import com.jme3.scene.*;";

    @TempDir
    Path folder;

    private void run(String page, int block, String before, String after) throws Exception {
        run(before + "\n" + Manual.javaBlocks(page).get(block) + after);
    }

    private void run(String statements) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                IMPORTS + "public class Example { public static void run() throws Exception {" + statements + "}}");
        JmhJar.compile(source, folder, "-proc:none");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Example").getMethod("run").invoke(null);
        }
    }

    @Test
    void readme() throws Exception {
        run("README.md", 0, "", "assertEquals(2, Math.hypot(x[0] - 50, y[0] - 250), 0.02);");
    }

    @Test
    void theGuidesGame() throws Exception {
        // The loads come to 600, of which a tenth is paid at the toll.
        String game = String.join("", Manual.javaBlocks("docs/guide.md"));
        run(
                "List<float[]> drawn = new ArrayList<>();"
                        + game.replace(
                                "draw(x[slot], y[slot], angle[slot]);", "drawn.add(new float[] {x[slot], y[slot]});")
                        + "assertEquals(3, drawn.size()); assertEquals(100.5, road.project(drawn.get(0)[0], drawn.get(0)[1]), 1e-3);"
                        + "assertEquals(60, tolls); assertEquals(540, delivered); assertEquals(1, leg); assertEquals(45, onLeg, 1e-3); assertEquals(road.length() + 45, onRoute, 1e-3);");
    }

    @Test
    void libgdx() throws Exception {
        // The road starts at (5 + 10, 7), and is turned to run down the map.
        Path map = Files.writeString(
                folder.resolve("level.tmx"),
                "<map><objectgroup offsetx='10'><object name='road' x='5' y='7' rotation='90'><polyline points='0,0 99,0'/></object></objectgroup></map>");
        PathFile file = PathFile.read(map.toString(), ReadOptions.DEFAULT);
        Files.write(folder.resolve("level.caravan"), BakedPaths.write(file.splines(), new double[] {
            file.origin().get(0), file.origin().get(1)
        }));
        run(
                "docs/recipes.md",
                0,
                "Vector2[] points = {new Vector2(0, 0), new Vector2(0, 99)}; Sprite[] sprites = {new Sprite(), new Sprite()}; float delta = 0.5f; int mapHeight = 200;"
                        + "Gdx.files = (com.badlogic.gdx.Files) java.lang.reflect.Proxy.newProxyInstance(Gdx.class.getClassLoader(), new Class<?>[] {com.badlogic.gdx.Files.class},"
                        + "(self, method, name) -> new com.badlogic.gdx.files.FileHandle(new java.io.File(java.net.URI.create(\""
                        + folder.toUri() + "\" + name[0]))));",
                "assertEquals(40, sprites[0].getY(), 1e-4); assertEquals(90, sprites[0].getRotation(), 1e-4); assertEquals(15, sprites[1].getX(), 1e-4); assertEquals(163, sprites[1].getY(), 1e-4);");
    }

    @Test
    void jMonkeyEngine() throws Exception {
        run(
                "docs/recipes.md",
                1,
                "Spatial[] ships = {new Node()}; float tpf = 0;",
                "assertEquals(new Vector3f(0, 10, 0), ships[0].getLocalTranslation()); double[] h = new double[3]; track.headingAt(0, h);"
                        + "assertEquals(0, ships[0].getLocalRotation().mult(Vector3f.UNIT_Z).distance(new Vector3f((float) h[0], (float) h[1], (float) h[2])), 1e-5);");
    }

    @Test
    void instanceBuffer() throws Exception {
        run(
                "docs/recipes.md",
                2,
                "Followers crowd = Followers.in2D(1); crowd.add(Track.of(Waypoints.xy(1, 2, 1, 9).polyline()), 0, 1, EndMode.STOP);",
                "assertEquals(FloatBuffer.wrap(new float[] {1, 2, 0, 1}), instances);");
    }

    @Test
    void towerDefence() throws Exception {
        // The followers start 20 apart and go 240. Those from 160 on pass the castle, at 392; all pass the alarm.
        run(
                "docs/recipes.md",
                3,
                "",
                "assertEquals(18, lives); assertEquals(8, wave.size()); assertEquals(10, alarms); assertEquals(12, wave.remaining(target), 1e-3);");
    }

    @Test
    void aTowerLeadsItsTarget() throws Exception {
        // The runner is 30 from the tower at right angles, at 3/5 of the shot's speed: a 3-4-5 triangle. Two are out of
        // range.
        run(
                "docs/recipes.md",
                4,
                "Followers wave = Followers.in2D(4); Track road = Track.of(Waypoints.xy(0, 0, 999, 0).polyline());"
                        + "for (int at : new int[] {100, 80, 200, 0}) { wave.add(road, at, 120f, EndMode.STOP); } float towerX = 100, towerY = 30;",
                "assertEquals(2, found); assertArrayEquals(new double[] {122.5, 0}, aim, 0.05);");
    }

    @Test
    void drawingBetweenTicks() throws Exception {
        run(
                "docs/recipes.md",
                5,
                "Followers crowd = Followers.in2D(1); crowd.add(Track.of(Waypoints.xy(0, 0, 99, 0).polyline()), 0, 10, EndMode.STOP);"
                        + "float delta = 0.37f; float[] x = {0}, y = {0}; Runnable gameLogic = () -> {};",
                "assertEquals(3.7, x[0], 1e-5); assertEquals(4, crowd.distance(crowd.handleAt(0)), 1e-5);");
    }

    @Test
    void drawingBetweenTicksNeverGoesBackUnderAStun() throws Exception {
        // At 120 a second, with a stun in every other tick, 20 ticks take it to 120.
        String[] parts = Manual.javaBlocks("docs/recipes.md").get(5).split("// In render\\(\\):", -1);
        run(
                "Followers crowd = Followers.in2D(1); long it = crowd.add(Track.of(Waypoints.xy(0, 0, 999, 0).polyline()), 0, 120, EndMode.STOP);"
                        + "float delta = 1 / 60f, before = 0; float[] x = {0}, y = {0}; Runnable gameLogic = () -> crowd.setSpeedFactor(it, 1 - crowd.speedFactor(it));"
                        + parts[0] + "for (int frame = 0; frame < 119; frame++) {" + parts[1]
                        + "assertTrue(x[0] >= before - 1e-4 && x[0] <= before + 2.001, before + \" to \" + x[0]); before = x[0]; } assertEquals(120, x[0], 1e-3);");
    }

    @Test
    void rollback() throws Exception {
        // The follower went 1 a tick, until the input that came late, for tick 5, made that 3 for the last five.
        run(
                "docs/recipes.md",
                7,
                "Followers crowd = Followers.in2D(1); long it = crowd.add(Track.of(Waypoints.xy(0, 0, 99, 0).polyline()), 0, 60, EndMode.STOP);"
                        + "int[] calls = {0}; int late = 5; java.util.function.IntConsumer applyInputs = at -> { if (++calls[0] > 10 && at == 5) { crowd.setSpeed(it, 180); } };",
                "assertEquals(20, crowd.distance(it), 1e-5);");
    }

    @Test
    void aRecordedSpeedProfile() throws Exception {
        // The speed is 10 + s / 5, so s = 50 (e^(t/5) - 1).
        run(
                "docs/recipes.md",
                6,
                "Spline line = Waypoints.xy(0, 0, 100, 0).polyline(); double[] distances = {0, 100}, recorded = {10, 30};",
                "assertEquals(50 * Math.expm1(0.6), cars.distance(car), 0.1);");
    }

    @Test
    void aJunction() throws Exception {
        run(
                "docs/traffic.md",
                0,
                "",
                "for (int i = 0; i < 20; i++) { assertEquals(1, cars.leg(cars.handleAt(i))); assertTrue(traffic.gapAhead(cars.handleAt(i)) >= 7.5); }");
    }

    @Test
    void aTrain() throws Exception {
        run(
                "docs/traffic.md",
                1,
                "",
                "assertEquals(1100, train.distance(engine)); assertEquals(1040, train.distance(last), 1e-9); assertEquals(1, train.laps(engine));");
    }

    @Test
    void aTrainWithSomethingInTheWay() throws Exception {
        // A cow stands just past the first station, and is taken away after five minutes.
        String block = Manual.javaBlocks("docs/traffic.md").get(1);
        String edited = block.replace("Driver.of(25f, 1f, 1f)", "Driver.of(25f, 1f, 1f).keepingGap(30, 1)")
                .replace(
                        "for (int calls = 0;",
                        "long cow = train.add(line, 331, 0f, EndMode.STOP); int frames = 0; var called = new java.util.ArrayList<Double>(); for (int calls = 0;")
                .replace(
                        "train.advance(1 / 60f);",
                        "train.advance(1 / 60f); if (++frames == 18_000) { assertEquals(1, calls); train.remove(cow); } if (traffic.isWaiting(engine)) { called.add(train.distance(engine)); }");
        run(edited + "assertEquals(java.util.List.of(300.0, 1100.0, 300.0, 1100.0), called);");
    }

    @Test
    void aConveyorWithSomethingInTheWay() throws Exception {
        // A fallen crate at 3.2 leaves room for six behind it, from 2.7 back to 0.2.
        String block = Manual.javaBlocks("docs/traffic.md").get(2);
        run(block.replace("int taken = 0;", "int taken = 0; goods.add(belt, 3.2, 0f, EndMode.STOP);")
                + "assertEquals(0, taken); assertEquals(7, goods.size());");
    }

    @Test
    void aConveyor() throws Exception {
        // The first arrives after 5 s, so one is taken at 6, 8 and so on to 58 s; then the belt fills up again.
        run("docs/traffic.md", 2, "", "assertEquals(27, taken); assertEquals(21, goods.size(), 1);");
    }

    @Test
    void aTown() throws Exception {
        // One sets out every 3 s, and the way takes 17 s with no waiting, so at least the last five are under way.
        run(
                "docs/networks.md",
                0,
                "",
                "assertEquals(40, arrived + cars.size()); assertTrue(arrived >= 30 && arrived <= 35, \"\" + arrived);");
    }

    @Test
    void aRoadIsBuiltAndAnotherRemoved() throws Exception {
        run(
                "docs/networks.md",
                1,
                "",
                "assertEquals(3, town.roads().size()); assertSame(town, traffic.network()); assertEquals(300, town.route(in, out).length(), 1e-9);");
    }

    @Test
    void aSingleTrackLine() throws Exception {
        String block = Manual.javaBlocks("docs/networks.md").get(2);
        run(block.replace(
                        "trains.advance(1 / 60f);",
                        "trains.advance(1 / 60f); assertFalse(trains.leg(eastbound) == 1 && trains.leg(westbound) == 1);")
                + "assertTrue(trains.isFinished(eastbound) && trains.isFinished(westbound));");
    }

    @Test
    void farFromTheOrigin() throws Exception {
        run(
                "docs/accuracy.md",
                0,
                "",
                "assertEquals(0.5, coarse); assertTrue(fine < 1e-5); assertEquals(5_000_000.25, north, 1e-5);");
    }
}
