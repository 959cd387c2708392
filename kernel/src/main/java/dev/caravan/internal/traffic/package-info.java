/** The order of followers along their tracks, the drivers who choose their own speeds, and wagons. */
@NullMarked
package dev.caravan.internal.traffic;

import org.jspecify.annotations.NullMarked;
