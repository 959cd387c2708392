package dev.caravan.bench.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.Track;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.NamedPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
    static final String TMX = """
            <?xml version="1.0"?>
            <map><tileset><tile><objectgroup><object><polygon points="0,0 1,1 1,0"/></object></objectgroup></tile></tileset>
             <group name="enemies" offsetx="100"><objectgroup name="air" offsety="10" visible="0">
              <object id="1" name="bat" x="1" y="2" rotation="90"><polyline points="0,0 3,0 3,4"/></object>
              <object id="2" x="5" y="5"><polygon points="0,0 3,0 3,4"/></object><object id="3" gid="2147483930"/>
             </objectgroup></group></map>""";
    static final String TMJ = """
            {"layers": [{"data": [1, 2], "name": "tiles"}, {"name": "enemies", "offsetx": 100, "layers": [{"name": "air", "offsety": 10, "objects": [
             {"id": 1, "name": "bat", "x": 1, "y": 2, "rotation": 90, "polyline": [{"x": 0, "y": 0}, {"x": 3, "y": 0}, {"x": 3, "y": 4}]},
             {"id": 2, "x": 5, "y": 5, "polygon": [{"x": 0, "y": 0}, {"x": 3, "y": 0}, {"x": 3, "y": 4}]}]}]}]}""";
    static final String SVG = svg("""
            <style>.a { display: none }</style><defs><path id="p" d="M0 0h3v4z m1 1 a2 2 0 0 1 4 0 s1 1 2 2 q1 1 2 0 t2 0"/></defs>
            <g transform="rotate(30) scale(2)"><use href="#p" x="1"/><rect class="A" width="4" height="2" rx="1"/></g><polygon points="0,0 1,1 2,0"/>""");

    private static String svg(String body) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='9mm' viewBox='0 0 200 100'>"
                + body + "</svg>";
    }

    private static double[] lengths(String text) throws IOException {
        return TableTest.read(text).all().stream()
                .mapToDouble(NamedPath::length)
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {TMX, TMJ})
    void mapsApplyRotationAndOffsets(String map) throws IOException {
        PathFile file = TableTest.read(map);
        NamedPath bat =
                file.all().get(0).moved(file.origin().get(0), file.origin().get(1));
        assertArrayEquals(new double[] {101, 12, 101, 15, 97, 15}, bat.points(), 1e-12);
        assertArrayEquals(new double[] {7, 12}, lengths(map), 1e-12);
        assertEquals("enemies / air", bat.layer());
        assertEquals(List.of("bat", "object 2"), select(map, "air"));
        assertEquals(List.of("object 2"), select(map, "2"));
        assertTrue(assertThrows(Problem.class, () -> select(map, "ship"))
                .getMessage()
                .contains("1 \"bat\""));
    }

    private static List<String> select(String text, String word) throws IOException {
        return PathFile.parse(
                        new Input("map", text.getBytes(StandardCharsets.UTF_8), null),
                        ReadOptions.selecting(List.of(word)))
                .all()
                .stream()
                .map(NamedPath::name)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <path d='M0 0 3 4 h1 V0 z'/>                                                   | 14
            <path d='M0 0 C0 100 100 100 100 0 s100 -100 100 0'/>                          | 400
            <path d='M0 0 Q.5 0 1 1'/>                                                     | 1.4789428575
            <path d='m-1 1 q.5-1 1-1 t1 1'/>                                               | 2.957885715
            <path d='M0 0a5 5 0 105 5'/>                                                   | 23.5619449
            <path d='M0 0A1 1 40 0 1 10 0'/>                                               | 15.70796327
            <circle r='2' transform='translate(1 1)scale(3)'/>                             | 37.69911184
            <ellipse rx='2' ry='1'/>                                                       | 9.68844822
            <rect width='50%' height='1in' rx='1'/>                                        | 390.2831853
            <g transform='skewX(45)'><g transform='scale(2)'><line y2='1'/></g></g>        | 2.828427125
            <symbol id='s' viewBox='0 0 1 1'><line x2='1'/></symbol><use xlink:href='#s' width='7' height='9'/> | 7
            <svg width='20' height='10' viewBox='0 0 1 1' preserveAspectRatio='none'><line x2='1'/></svg> | 20
            <style>g.a line{display:none} #k{display:inline}</style><g class='a'><line x2='1'/><line id='k' x2='2'/></g> | 2
            <style>.a{display:none}</style><line class='a' x2='1'/><line class='A' x2='3'/> | 3
            <g style='fill:red;visibility:hidden'><line x2='1'/><line x2='4' visibility='visible'/></g> | 4
            <clipPath><circle r='1'/></clipPath><marker><circle r='1'/></marker><text>a</text><polyline points='0,0 5,0'/> | 5
            <switch><foreignObject/><line x2='6'/><line x2='1'/></switch>                  | 6
            """)
    void shapesHaveTheirKnownLengths(String body, double length) throws IOException {
        assertArrayEquals(new double[] {length}, lengths(svg(body)), 1e-6 * length);
    }

    @Test
    void anArcBendsTheWayItsFlagsSay() throws IOException {
        double[] middle = new double[2];
        Track.of(TableTest.read(svg("<path d='M5 0 A5 5 0 0 1 0 5'/>"))
                        .all()
                        .get(0)
                        .spline())
                .positionAt(5 * Math.PI / 4, middle);
        assertArrayEquals(new double[] {Math.sqrt(12.5), Math.sqrt(12.5)}, middle, 1e-3);
    }

    @Test
    void nothingOutsideTheFileIsOpened(@TempDir Path folder) throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.dtd"), "<not a DTD");
        assertArrayEquals(
                new double[] {5},
                lengths("<!DOCTYPE svg SYSTEM '" + outside.toUri() + "' [<!ENTITY n '5'>]>" + svg("<line x2='&n;'/>")));
        TableTest.refused(
                "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + outside.toUri() + "'>]>" + svg("&e;<line x2='1'/>"),
                "outside the file");
        TableTest.refused(svg("<use href='other.svg#a'/>"), "not in this file");
    }

    @Test
    void damageAndBombsAreRefused() {
        TableTest.refused(svg("<path id='road' d='M0 0 L5 5 L7'/>"), "<path id=\"road\">: malformed path data");
        TableTest.refused(svg("<path d='L5 5'/>"), "before its first M");
        TableTest.refused(svg("<line x2='1' transform='spin(3)'/>"), "malformed transform");
        TableTest.refused(svg("<g id='a'><use href='#a'/></g>"), "refers to itself");
        TableTest.refused(svg("<g>".repeat(300) + "</g>".repeat(300)), "nesting");
        TableTest.refused(TMX.replace("3,4", "3,four"), "not a number");
        TableTest.refused("{\"type\": \"Feature\"}", "not a Tiled map");
        StringBuilder bomb = new StringBuilder("<defs><line id='u0' x2='1'/>");
        for (int level = 1; level < 30; level++) {
            bomb.append("<g id='u" + level + "'>" + ("<use href='#u" + (level - 1) + "'/>").repeat(9) + "</g>");
        }
        TableTest.refused(svg(bomb + "</defs><use href='#u29'/>"), "copies");
    }

    @Test
    void randomDamageGivesAResultOrACleanError(@TempDir Path folder) throws IOException {
        Random random = new Random(7);
        List<String> samples = Stream.concat(
                        TableTest.forms().limit(6),
                        Stream.concat(
                                Stream.of(TMX, TMJ, SVG, SVG),
                                Stream.of(
                                                "two-segments.gpx",
                                                "collection.geojson",
                                                "loop.obj",
                                                "corner.net.xml",
                                                "shapes.txt",
                                                "media.svg",
                                                "mpath.svg",
                                                "css-spin.svg",
                                                "oblique.tmx")
                                        .map(name -> Disk.readText(Path.of("src/test/resources/files", name)))))
                .toList();
        int results = 0;
        for (int round = 0; round < Integer.getInteger("damage", 4000); round++) {
            StringBuilder text = new StringBuilder(samples.get(round % samples.size()));
            for (int cut = random.nextInt(3); cut >= 0; cut--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        List.of("", "\"", "<", "-", "e99", "0", " ", ",", ".", "\n", "{", "#", "(", "%", "null", "\0")
                                .get(random.nextInt(16)));
            }
            Path file = Files.writeString(folder.resolve("damaged"), text);
            try {
                Inspection.of(PathFile.read(file.toString(), ReadOptions.DEFAULT))
                        .paths()
                        .forEach(path -> assertTrue(Double.isFinite(path.length()) && path.length() > 0));
                results++;
            } catch (Problem clean) {
                assertTrue(
                        clean.getMessage().startsWith(file.toString())
                                && !clean.getMessage().contains("Exception"),
                        clean.getMessage());
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
        }
        assertTrue(results > 100);
    }
}
