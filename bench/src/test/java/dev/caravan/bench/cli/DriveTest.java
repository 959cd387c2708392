package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A street of 100 m, a turn of 10 and a street of 90, in a line far from the origin, with a limit of 10. */
class DriveTest {
    private static final String NET = """
            <net>
              <edge id=":j" function="internal"><lane id=":j_0" index="0" speed="10" shape="5000100,0 5000110,0"/></edge>
              <edge id="a"><lane id="a_0" index="0" speed="10" length="100" shape="5000000,0 5000100,0"/></edge>
              <edge id="b">
                <lane id="b_0" index="0" speed="10" length="70" shape="5000110,0 5000200,0"/>
                <lane id="b_1" index="1" speed="10" allow="bus" shape="5000110,3 5000200,3"/>
              </edge>
              <tlLogic id="s" type="static" offset="1000"><phase duration="30" state="G"/><phase duration="30" state="r"/></tlLogic>
              <connection from="a" to="b" fromLane="0" toLane="0" via=":j_0" tl="s" linkIndex="0"/>
            </net>""";

    @TempDir
    Path folder;

    private Run drive(String net, String trips, Object... options) throws IOException {
        Stream<Object> command = Stream.of(
                "drive",
                Files.writeString(folder.resolve("a.net.xml"), net),
                "--trips",
                Files.writeString(folder.resolve("a.rou.xml"), "<routes>" + trips + "</routes>"));
        return Run.of(Stream.concat(command, Stream.of(options)).toArray());
    }

    @Test
    void aTripTakesItsWayOverItsSpeedAndItsStart() throws IOException {
        // The car drives from 4.1 m on, at 8 m/s, with 8 / (2 × 2) s lost to accelerating.
        String type = "<vType id='t' length='4' accel='2' maxSpeed='8'/>";
        JsonNode outcome = drive(
                        NET, type + "<trip id='x' type='t' depart='1000' from='a' to='b'/>", "--step", 0.01, "--json")
                .exits(0)
                .json();
        assertEquals(195.9 / 8 + 2, outcome.path("meanTripSeconds").asDouble(), 0.03);
        assertEquals(1, outcome.path("arrived").asInt());
        assertTrue(outcome.at("/notes/0").asText().contains("another length: \"b_0\""));
    }

    @Test
    void aRedLightHoldsAVehicleUntilItsPhaseEnds() throws IOException {
        // The light is red from 1030 to 1060. Then 100 m remain, and 10 / (2 × 2.6) s are lost.
        String trips = "<route id='r' edges='a b'/><vehicle id='x' depart='0:17:10' route='r'/>";
        JsonNode outcome = drive(NET, trips, "--step", 0.01, "--json").exits(0).json();
        assertEquals(30 + 10 + 10 / 5.2, outcome.path("meanTripSeconds").asDouble(), 0.03);
        assertEquals(
                30 - 9.49 - 10 / 5.2 - 10 / 9.0, outcome.path("meanWaitSeconds").asDouble(), 0.1);
    }

    @Test
    void whatCannotBeDrivenIsCountedAndNamed() throws IOException {
        String trips = "<trip id='back' depart='0' from='b' to='a'/><flow id='f' from='a' to='b'/><person id='p'/>"
                + "<vehicle id='gap' depart='0'><route edges='a nowhere'/></vehicle><trip id='x' depart='9' from='a' to='a'/>";
        Run run = drive(NET, trips).exits(0);
        assertTrue(run.out().contains("2: \"back\", \"gap\""), run.out());
        assertTrue(run.err().contains("<flow> is ignored: \"f\"") && run.err().contains("<person>"), run.err());
    }

    @Test
    void oneWhoNeverGetsGreenIsStuck() throws IOException {
        JsonNode outcome = drive(NET.replace("\"G\"", "\"r\""), "<trip id='x' depart='0' from='a' to='b'/>", "--json")
                .json();
        assertEquals(
                List.of(0, 1),
                List.of(outcome.path("arrived").asInt(), outcome.path("stuck").asInt()));
        assertTrue(outcome.path("meanTripSeconds").isNull());
    }

    @Test
    void theTraceIsInTheNetworksCoordinatesAndKeepsNamesAsText() throws IOException {
        Path trace = folder.resolve("trace.csv");
        drive(NET, "<trip id='=1,2' depart='1000' from='a' to='b'/>", "--step", 1, "--until", 1002, "--trace", trace)
                .exits(0);
        assertEquals(
                List.of(
                        "time,id,x,y,speed",
                        "1001.0,\"'=1,2\",5000007.700,0.000,2.600",
                        "1002.0,\"'=1,2\",5000012.900,0.000,5.200"),
                Files.readAllLines(trace));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <trip id='x' depart='soon' from='a' to='b'/>                     | line 1: depart is "soon"
            <trip id='x' type='van' depart='0' from='a' to='b'/>             | no type named "van"
            <vehicle id='x' depart='0' route='r'/>                           | no route named "r"
            <vType id='t' accel='-1'/><trip id='x' depart='0'/>              | in the type "t", acceleration
            <trip id='x' depart='0'/><trip id='x' depart='1'/>               | a second vehicle is named "x"
            <flow id='f' from='a' to='b'/>                                   | <flow> is ignored
            <trip id='x' depart='7200' from='a' to='b'/>                     | the first trip departs at 7,200
            """)
    void badInputIsRefusedAndNoTraceIsLeft(String trips, String words) throws IOException {
        Run run = drive(NET, trips, "--until", 60, "--trace", folder.resolve("trace.csv"))
                .exits(2);
        assertTrue(run.err().contains(words), run.err());
        assertFalse(Files.exists(folder.resolve("trace.csv")));
    }

    @Test
    void aConnectionToNowhereIsRefusedWithItsLine() throws IOException {
        drive(NET.replace("toLane=\"0\"", "toLane=\"7\""), "").failsWith("line 9: the connection names lane \"7\"");
        drive(NET.replace("linkIndex=\"0\"", "linkIndex=\"1\""), "").failsWith("no such light");
    }
}
