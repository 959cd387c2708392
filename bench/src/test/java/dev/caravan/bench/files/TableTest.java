package dev.caravan.bench.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Problem;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableTest {
    private static final double[] POINTS = {50.5, 250, 1200.75, -300, 80, 320};

    static PathFile read(String name, byte[] bytes, String... columns) throws IOException {
        return PathFile.parse(
                new Input(name, bytes, null),
                new ReadOptions(null, false, List.of(columns), List.of(), null, false, false, false));
    }

    static PathFile read(String text, String... columns) throws IOException {
        return read("route", text.getBytes(StandardCharsets.UTF_8), columns);
    }

    static void refused(String text, String words) {
        String message = assertThrows(Problem.class, () -> read(text)).getMessage();
        assertTrue(message.contains(words), message);
    }

    static Stream<String> forms() {
        return Stream.of(
                "50.5,250\n1200.75,-300\n80,320",
                "\uFEFFX,Y\r\n50.5,250\r\n\r\n1200.75,-300\r\n80,320\r\n,\r\n",
                "x;y\r50,5;250\r1.200,75;-300\r80;320\r",
                "sep=;\nx;y\n5.05e+01;2.5E2\n1200.75;-300\n80;320\n",
                "\"x\"\t\"y\"\n\"50.5\"\t250\n\"1,200.75\"\t\u2212300\n80\t320\n",
                "   50.5   250\n 1200.75\t-300\n     80   320 \n",
                "X (m)  Y (m)\n50,5 250\n1200,75 -300\n80 320\n",
                "Patrol route, level 3\n\nx,y\nm,m\n50.5,250\n1200.75,-300\n80,320\n",
                "Patrol route, level 3\n50.5 250\n1200.75 -300\n80 320\n",
                "# made by \"hand\n# s_m; x_m; y_m; psi\n0;50.5;250;1\n# a bend\n1;1200.75;-300;1\n2;80;320;1\n",
                "id,Y (m),label,X (m),x_quat,z_quat\n1,250,\"gate,\nnorth\",50.5,0,0\n2,-300,,1200.75,0,0\n3,320,c,80,0,0\n",
                "east,north\n50.5, 250\n1200.75, -300\n80, 320\n");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSamePoints(String text) throws IOException {
        assertArrayEquals(POINTS, read(text).all().get(0).points());
        assertArrayEquals(
                POINTS,
                read("a.txt", text.replace("\uFEFF", "").getBytes(StandardCharsets.UTF_16))
                        .all()
                        .get(0)
                        .points());
    }

    @Test
    void columnsAndClosing() throws IOException {
        PathFile file = read("a,b,c,d\n1,2,3,4\n5,6,7,8\n1,2,3,9\n", "C", "1", "b");
        assertEquals(List.of("c", "a", "b"), file.columns());
        assertArrayEquals(
                new double[] {3, 1, 2, 7, 5, 6, 3, 1, 2}, file.all().get(0).points());
        assertTrue(file.all().get(0).closed());
        assertEquals(3, read("1 2 3\n4 5 7\n").all().get(0).dimensions());
        assertEquals(2, read("x,y,speed\n1,2,3\n4,5,7\n").all().get(0).dimensions());
    }

    @Test
    void aBadCellIsNeverADroppedRow() {
        refused("x,y\n1,2\n3,abc\n5,6\n", "line 3, column 2");
        refused("x,y\n1,2\n\n,4\n5,6\n", "line 4, column 1");
        refused("x,y\n1,2\n3\n5,6\n", "line 3, column 2");
        refused("x,y\nNaN,NaN\n3,4\n5,6\n", "line 2, column 1");
        refused("abc,2\n3,4\n5,6\n", "line 1, column 1");
        refused("x,y\n1,2\n#N/A,4\n5,6\n", "line 3, column 1");
        refused("x,y\n1,2\n3,4\nx,y\n5,6\n", "line 4, column 1");
        refused("x,y\n1,5,2\n3,4\n", "line 2, column 3");
        refused("id x y v\n1 1 2 9\n2 3 9\n", "line 3");
        refused("x,y\n1,2\n3,1e999\n", "too large");
        refused("x,y\n1,2\n\"3,4\n5,6\n", "line 3: a quote");
    }

    @Test
    void doubtIsNotGuessedAway() {
        refused("1 2 3 4\n5 6 7 8\n", "--columns");
        refused("t,a_lat,a_long\n1,2,3\n4,5,6\n", "--columns");
        refused("x,y,x\n1,2,3\n4,5,6\n", "more than one");
        refused("x\ty\n1,200\t3\n4\t5\n", "thousands");
        refused("x;y\n1,5;2\n3.5;4\n", "decimal mark");
        refused("x,y\n1,2\n", "at least 2 points");
        refused("", "empty");
        refused("id,x,y\n1,1,2\n2,3,4\nTotal,4,6\n", "line 4 looks like a row of totals");
        refused("1,2\n".repeat(Limits.POINTS + 1), "limit");
    }

    @Test
    void aFarPathIsCentredAndWrittenBackInItsOwnCoordinates() throws IOException {
        PathFile file = read("x,y\n500000.125,5000000.001\n500010.125,5000000.001\n");
        assertTrue(Math.abs(file.all().get(0).points()[1]) < 1);
        StringWriter out = new StringWriter();
        new Resampled(file, 4, 0).writeCsv(out);
        assertEquals(
                "distance,x,y\n0,500000.125,5000000.001\n4,500004.125,5000000.001\n8,500008.125,5000000.001\n",
                out.toString());
    }
}
