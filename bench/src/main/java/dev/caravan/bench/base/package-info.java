/** What every command needs: errors, numbers, JSON, safe writing and child processes. */
@NullMarked
package dev.caravan.bench.base;

import org.jspecify.annotations.NullMarked;
