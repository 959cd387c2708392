package dev.caravan.bench.files;

import java.awt.geom.AffineTransform;

/** What an element of a drawing inherits. */
record SvgContext(AffineTransform transform, Viewport viewport, String layer, boolean visible) {}
