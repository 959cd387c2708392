/** The methods that Caravan is compared with, each in its best fair loop. None of them is in the kernel. */
@NullMarked
package dev.caravan.bench.rivals;

import org.jspecify.annotations.NullMarked;
