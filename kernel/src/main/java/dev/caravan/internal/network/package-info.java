/** A graph of roads: its links, its routes, and where its roads come near one another. It knows of no crowd. */
@NullMarked
package dev.caravan.internal.network;

import org.jspecify.annotations.NullMarked;
