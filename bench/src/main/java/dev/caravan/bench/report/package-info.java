/** Turns results into pages: each section is an answer, then charts, then a table. */
@NullMarked
package dev.caravan.bench.report;

import org.jspecify.annotations.NullMarked;
