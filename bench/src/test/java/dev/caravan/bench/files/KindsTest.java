package dev.caravan.bench.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.caravan.bench.scenes.NamedPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KindsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            v 0 0 0~v 1 0 0~v 1 2 0~v 1 2 4~l 2 3~l 4 3~l 1 2                            | 7
            o a~v 0 0 0~v 1 0 0~v 1 2 0~v 5 0 0~l 1 2~l 2 3~l 2 4                        | 1 2 4
            o a~v 0 0 0 1 1 1~v 3 4 0~v 3 4 2~f 1 2 3~l 1/1 2/2 \\~3/3                   | 7
            <net><edge id='e'><lane id='a' shape='0,0 3,4,12'/><lane id='b' shape='1,1 1,1'/></edge></net> | 5
            vt 0.5 0.5~s off~v 0 0 0~v 3 4 0~l 1 2                                       | 5
            c;x;y~#f00;0;0~#0f0;3,0;4,0                                                  | 5
            x,y,c~0,0,#f00~#9,9,red~3,4,#0f0                                             | 5
            t,x,y~# set by hand, 1, 2, 3~0,0,0~#1,"2~1,3,4                               | 5
            id x y~# 9 9~#1 0 0~#1 3 4                                                   | 5
            #id,x,y~#a,0,0~#a,3,4~#b,0,0~#b,6,8                                          | 5 10
            <map orientation='isometric' tilewidth='2' tileheight='1'><objectgroup><object rotation='90'><polyline points='0,0 1,1'/></object></objectgroup></map> | 0.7071068
            <svg><line x2='1' style='transform: scaleX(2) rotate(100grad) scale3d(3,1,1)'/></svg> | 3
            <svg><rect width='1' height='1' style='width: 4px'/><style>svg { width: 100% }</style></svg> | 10
            <svg><g transform='scale(2)'><image><animateMotion values='0,0; 3,4'/></image></g><line x2='1'/></svg> | 1 10
            <svg><style>@media (min-width: 9px) { text { display: none } }</style><line x2='1'/></svg> | 1
            {"layers": [{"objects": [{"ellipse": true, "width": 2, "height": 2}, {"polyline": [{"x": 0, "y": 0}, {"x": 1, "y": 0}]}]}]} | 1
            """)
    void pathsHaveTheirKnownLengths(String text, String lengths) throws IOException {
        assertArrayEquals(
                Stream.of(lengths.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray(),
                TableTest.read(text.replace('~', '\n')).all().stream()
                        .mapToDouble(NamedPath::length)
                        .toArray(),
                1e-6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            v 0 0 0~v 1 0 0~l 1 3                                                        | line 3: "3" is not one of the 2
            v 0 0 0~v 1,5 0 0~l 1 2                                                      | line 2
            v 0 0 0~v 1 0 0~v 1 1 0~f 1 2 3                                              | faces
            c,x,y~red,0,0~#f00,NaN,0~blue,3,4                                            | line 3, column 2
            <gpx><rte><rtept lat='1'/></rte></gpx>                                       | line 1: lon
            {"type": "LineString", "coordinates": [[0, 0], [500000, 4000000]]}           | position 2
            {"type": "LineString", "crs": {"properties": {"name": "EPSG:3857"}}, "coordinates": []} | EPSG:3857
            {"type": "LineString", "crs": {"properties": {"code": 4978}}, "coordinates": []} | 4978
            <map orientation='isometric'><objectgroup offsetx='1'><object><polyline points='0,0 1,1'/></object></objectgroup></map> | no size of a tile
            <svg><line x2='1' style='offset-path: path("M0 0H9")'/></svg>                | offset-path
            <svg><style>@layer a { line { display: none } }</style><line x2='1'/></svg>  | @layer
            <svg><line x2='1' style='transform: translateX(50%)'/></svg>                 | translateX
            <osm/>                                                                       | OpenStreetMap
            LINESTRING (0 0, 1 1)                                                        | WKT
            """)
    void whatIsNotReadIsRefusedByName(String text, String words) {
        TableTest.refused(text.replace('~', '\n'), words);
    }

    @Test
    void deepJsonIsRefusedInOurOwnWords() {
        TableTest.refused("{\"a\":".repeat(5000), "over the limit of 1,000 levels of nesting");
    }

    @Test
    void templatesComeLastAndOnlyRegularFilesAreOpened(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("a.tj"),
                "{\"object\": {\"name\": \"late\", \"polygon\": [{\"x\": 0, \"y\": 0}, {\"x\": 3, \"y\": 0}, {\"x\": 3, \"y\": 4}]}}");
        Files.createDirectory(folder.resolve("folder.tx"));
        Path map = Files.writeString(
                folder.resolve("a.tmx"),
                "<map><objectgroup><object template='a.tj'/><object template='folder.tx'/><object template='gone.tx'/><object name='own'><polyline points='0,0 1,0'/></object></objectgroup></map>");
        PathFile file = PathFile.read(map.toString(), ReadOptions.DEFAULT);
        assertEquals(List.of("own", "late"), file.labels());
        assertEquals(12, file.all().get(1).length(), 1e-12);
        assertEquals(2, file.notes().size());
    }
}
