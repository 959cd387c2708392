package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.NamedPath;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the paths that --select asks for. */
record Selection(List<NamedPath> all) {
    private static final int LISTED = 30;

    /** The places of the wanted paths, in the file's order. If none is named, all are wanted. */
    List<Integer> of(List<String> wanted) {
        Set<Integer> chosen = new TreeSet<>();
        for (String word : wanted) {
            boolean isList = word.contains(",") && matches(word).isEmpty();
            Arrays.stream(isList ? word.split(",", -1) : new String[] {word})
                    .forEach(part -> chosen.addAll(require(isList ? part.strip() : part)));
        }
        return wanted.isEmpty() ? IntStream.range(0, all.size()).boxed().toList() : List.copyOf(chosen);
    }

    /** A name or a layer comes before a number. */
    private List<Integer> matches(String word) {
        String groups = Found.GROUPS;
        List<Integer> named = IntStream.range(0, all.size())
                .filter(i -> all.get(i).name().equals(word)
                        || (!word.isEmpty() && (groups + all.get(i).layer() + groups).contains(groups + word + groups)))
                .boxed()
                .toList();
        boolean number = word.matches("[1-9]\\d{0,8}") && Integer.parseInt(word) <= all.size();
        return named.isEmpty() && number ? List.of(Integer.parseInt(word) - 1) : named;
    }

    private List<Integer> require(String word) {
        List<Integer> found = matches(word);
        if (found.isEmpty()) {
            String there = IntStream.range(0, Math.min(LISTED, all.size()))
                    .mapToObj(i -> (i + 1) + " " + Text.quote(all.get(i).name())
                            + (all.get(i).layer().isEmpty()
                                    ? ""
                                    : " in " + Text.quote(all.get(i).layer())))
                    .collect(Collectors.joining(", "));
            throw new Problem("--select " + Text.quote(word) + " matches no name, layer or number; there are " + there
                    + (all.size() > LISTED ? " and " + (all.size() - LISTED) + " more" : ""));
        }
        return found;
    }
}
