package dev.caravan.internal.traffic;

import dev.caravan.internal.track.LimitTable;

/** Slows a driver for the speed limits of a road. */
final class Limits {
    private Limits() {}

    static void heed(LimitTable table, Course course, Caution caution) {
        if (!table.lowest.allAbove(-course.way, caution.horizon(0) - course.way, caution.speed)) {
            heedAll(table, course.way, course.passed == 0, course.speed, caution);
        }
    }

    /** Within a frame's way a limit may count as it is. Beyond that, only the one that needs the earliest braking can. */
    private static void heedAll(LimitTable table, double way, boolean own, double speed, Caution caution) {
        int point = own ? table.after(-way) : 0;
        if (own) {
            caution.slowTo(table.limit(point, -way), speed);
        }
        double half = caution.speed * caution.seconds / 2 - way;
        for (; point < table.count && way + table.place(point) <= caution.speed * caution.seconds; point++) {
            passHalf(table, point, half, speed, caution);
            caution.brakeFor(way + table.place(point), table.limit(point));
        }
        if (point < table.count) {
            passHalf(table, point, half, speed, caution);
        }
        if (point < table.count && way + table.place(point) <= caution.horizon(0)) {
            point = table.hardest(point, caution.braking);
            caution.brakeFor(way + table.place(point), table.limit(point));
        }
    }

    /** Between points, the limit half a frame on counts like the one here. */
    private static void passHalf(LimitTable table, int end, double half, double speed, Caution caution) {
        if (end > 0 && half >= table.place(end - 1) && half < table.place(end)) {
            caution.slowTo(table.limit(end, half), speed);
        }
    }
}
