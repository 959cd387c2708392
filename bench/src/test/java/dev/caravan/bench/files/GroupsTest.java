package dev.caravan.bench.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.caravan.bench.scenes.NamedPath;
import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroupsTest {
    private static String names(String table) throws IOException {
        return TableTest.read(table.replace(' ', '\n')).all().stream()
                .map(NamedPath::name)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PersID,x,y 1,0,0 2,5,5 1,1,0 2,6,5                                           | 1 2
            Frame_ID,Lane_ID,Vehicle_ID,x,y 1,1,a,0,0 1,1,b,5,5 2,2,a,1,0 2,2,b,6,5      | a b
            vehicle,lane_id,x,y a,1,0,0 a,1,1,0 a,2,2,1 a,2,3,1                          | route
            id,name,x,y 1,a,0,0 1,a,1,0 2,b,5,5 2,b,6,5                                  | 1 2
            id,x,y 1,0,0 1,1,0 1,2,0 2,5,5 2,5,5                                         | 1
            id,x,y 1,0,0 2,1,0 3,1,1 1,0,0                                               | route
            name,x,y gate,0,0 ,1,0 ,2,1 ,3,0 keep,4,4                                    | route
            name,x,y start,0,0 via,1,0 via,2,1 via,3,0 end,4,4                           | route
            grid,valid,x,y 1,1,0,0 1,1,1,0 2,0,5,5 2,0,6,5                               | route
            distance,x,y,path 0,0,0,a 1,1,0,a 0,5,5,a 1,6,5,a 0,7,7,'=b 1,8,7,'=b        | a a =b
            Distance,X,Y,Path 0,0,0,a 1,1,0,a 0,5,5,a 1,6,5,a                            | a a
            """)
    void rowsAreGroupedOnlyByAnIdThatFits(String table, String expected) throws IOException {
        assertEquals(expected, names(table));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SHAPE_ID,SHAPE_PT_LAT,SHAPE_PT_LON,SHAPE_PT_SEQUENCE",
                "Shape Id,Shape Pt Lat,Shape Pt Lon,Shape Pt Sequence"
            })
    void aShapeGoesByItsSequenceHoweverTheHeaderIsSpelled(String header) throws IOException {
        NamedPath shape = TableTest.read(header + "\na,0,0.02,3\na,0,0,1\na,0,0.01,2\n")
                .all()
                .get(0);
        assertEquals(6_378_137 * Math.toRadians(0.02), shape.length(), 1e-3);
    }

    @Test
    void resampledDegreesAreReadAsMetresInAnyCase() throws IOException {
        NamedPath way = TableTest.read("DISTANCE,X,Y,EAST,NORTH\n0,11,48,0,0\n5,11.00004,48.00004,3,4\n")
                .all()
                .get(0);
        assertEquals(5, way.length(), 1e-9);
    }

    @Test
    void doubtIsAQuestion() {
        TableTest.refused(
                "id,path,x,y\n1,a,0,0\n2,a,1,0\n1,b,5,5\n2,b,6,5\n", "\"id\" or \"path\"; say which with --group");
        TableTest.refused("id,x,y\n1,0,0\n1,1,0\n,2,0\n2,5,5\n2,6,5\n", "line 4, column 1");
    }
}
