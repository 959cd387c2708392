package dev.caravan.bench.files;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** The lines of a Wavefront OBJ file, in 3D. Within an object, lines of two vertices are chained as far as the next fork. */
final class ObjReader {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern INDEX = Pattern.compile("(-?\\d{1,9})(/.*)?");

    private final Found found;
    private final DoubleArrayList vertices = new DoubleArrayList();

    /** The present object's lines, as vertices from 0. */
    private final List<int[]> lines = new ArrayList<>();

    private String name = "";
    private int pending;
    private int number;
    private boolean hasElements;

    ObjReader(Found found) {
        this.found = found;
    }

    /** The vertices are counted first, since the bytes, their text and the numbers together could fill the memory. */
    void read(byte[] bytes) throws IOException {
        Limits.check(
                IntStream.range(2, bytes.length)
                        .filter(at -> bytes[at - 1] == 'v' && bytes[at] == ' ' && bytes[at - 2] < ' ')
                        .count(),
                Limits.POINTS,
                "vertices");
        for (Iterator<String> all = Disk.decode(bytes).lines().iterator(); all.hasNext(); ) {
            StringBuilder statement = new StringBuilder(all.next().strip());
            for (number++;
                    statement.length() > 0 && statement.charAt(statement.length() - 1) == '\\' && all.hasNext();
                    number++) {
                statement.replace(
                        statement.length() - 1,
                        statement.length(),
                        " " + all.next().strip());
            }
            String[] words = SPACE.split(statement, 2);
            String rest = words.length < 2 ? "" : words[1];
            hasElements |= words[0].length() == 1 && "lfp".contains(words[0]);
            switch (words[0]) {
                case "v" -> vertex(SPACE.split(rest, 4));
                case "l" -> line(rest.indexOf('#') < 0 ? rest : rest.substring(0, rest.indexOf('#')));
                case "o", "g" -> {
                    endObject();
                    name = words[0].equals("g") && !name.isEmpty() && rest.startsWith(name + "_")
                            ? name
                            : rest; // Blender's o Rail, g Rail_Mesh.
                }
                case "curv" ->
                    throw new Problem(place() + ": free-form curves (curv) are not read; export the curve as a mesh");
                case "f" -> found.note("its faces are not paths, and were left out");
                default -> {}
            }
        }
        endObject();
        if (!hasElements) {
            found.note("it has only vertices, which were joined in their order");
            found.addLine(name, "vertices", "", 3, false, vertices.toArray());
        }
    }

    private void vertex(String[] words) {
        Limits.check(vertices.size() / 3 + 1L, Limits.POINTS, "vertices");
        for (int axis = 0; axis < 3; axis++) {
            vertices.add(Decimals.number(axis < words.length ? words[axis] : "", () -> place() + ": a coordinate"));
        }
    }

    private void line(String indices) {
        lines.add(SPACE.splitAsStream(indices)
                .mapToInt(word -> {
                    Matcher index = INDEX.matcher(word);
                    int given = index.matches() ? Integer.parseInt(index.group(1)) : 0;
                    int count = vertices.size() / 3;
                    if (given == 0 || Math.abs(given) > count) {
                        throw new Problem(
                                place() + ": " + Text.quote(word) + " is not one of the " + count + " vertices so far");
                    }
                    found.checkRoom(pending++ / 2);
                    return given > 0 ? given - 1 : count + given;
                })
                .toArray());
    }

    private void endObject() {
        Map<Integer, List<Integer>> touching = new HashMap<>();
        for (int line = 0; line < lines.size(); line++) {
            for (int vertex : lines.get(line).length == 2 ? lines.get(line) : new int[0]) {
                touching.computeIfAbsent(vertex, key -> new ArrayList<>(2)).add(line);
            }
        }
        BitSet used = new BitSet();
        for (int line = 0; line < lines.size(); line = used.nextClearBit(line)) {
            used.set(line);
            IntArrayList chain = IntArrayList.newListWith(lines.get(line).clone());
            for (int end = 0; end < 2 && lines.get(line).length == 2; end++) {
                extend(chain, touching, used);
                chain.reverseThis();
            }
            found.addLine(
                    name,
                    "line",
                    "",
                    3,
                    false,
                    IntStream.range(0, 3 * chain.size())
                            .mapToDouble(i -> vertices.get(3 * chain.get(i / 3) + i % 3))
                            .toArray());
        }
        lines.clear();
        pending = 0;
    }

    private void extend(IntArrayList chain, Map<Integer, List<Integer>> touching, BitSet used) {
        while (true) {
            List<Integer> there = touching.getOrDefault(chain.getLast(), List.of());
            if (there.size() != 2) {
                return;
            }
            int next = there.get(used.get(there.get(0)) ? 1 : 0);
            if (used.get(next)) {
                return;
            }
            used.set(next);
            chain.add(lines.get(next)[0] + lines.get(next)[1] - chain.getLast());
        }
    }

    private String place() {
        return "line " + number;
    }
}
