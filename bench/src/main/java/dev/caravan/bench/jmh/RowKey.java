package dev.caravan.bench.jmh;

import java.util.SortedMap;
import java.util.stream.Collectors;

/** What makes two results the same row. */
public record RowKey(String benchmark, String mode, int threads, SortedMap<String, String> params) {
    @Override
    public String toString() {
        return benchmark + " (" + mode + (threads == 1 ? "" : ", " + threads + " threads")
                + params.entrySet().stream().map(param -> ", " + param).collect(Collectors.joining()) + ")";
    }
}
