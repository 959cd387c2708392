package dev.caravan.bench.files;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The paths along which animateMotion moves what a drawing shows. Each lies in the space of the moved element's parent. */
record MotionPaths(Map<String, Element> byId, IdentityHashMap<Element, SvgContext> shown, Styles styles) {
    /** Lists the paths that animations follow, but for those that are drawn or have been listed. */
    void list(Element root, Drawing drawing) {
        Set<Object> listed = new HashSet<>();
        for (Element motion : root.getAllElements()) {
            SvgContext space = motion.tagName().equals("animateMotion")
                    ? space(motion.hasAttr("href") ? linked(motion) : motion.parent())
                    : null;
            Element shape = space == null ? null : shape(motion);
            if (space == null
                    || shape == null
                    || (shown.containsKey(shape) && shown.get(shape).visible())) {
                continue;
            }
            if (listed.add(shape.parent() == null ? List.of(shape.attr("d"), space.transform()) : shape)) {
                drawing.draw(shape, space, Xml.label(shape));
            }
        }
    }

    /**
     * The space in which an element is moved; null if it is not shown. Text and images are shown if their parent is.
     */
    private @Nullable SvgContext space(@Nullable Element moved) {
        if (moved == null || styles.get(moved, "display").equalsIgnoreCase("none")) {
            return null;
        }
        return shown.getOrDefault(moved.parent(), shown.get(moved));
    }

    private @Nullable Element shape(Element motion) {
        Element link = motion.children().stream()
                .filter(child -> child.tagName().equals("mpath"))
                .findFirst()
                .orElse(null);
        if (link != null) {
            Element target = linked(link);
            return target != null && Shapes.NAMES.contains(target.tagName()) ? target : null;
        }
        String points = motion.attr("values").strip().replaceFirst(";$", "").replace(";", " L");
        Element path = Xml.element("path");
        path.attributes().addAll(motion.attributes());
        return path.attr("d", motion.hasAttr("path") || points.isEmpty() ? motion.attr("path") : "M" + points);
    }

    private @Nullable Element linked(Element element) {
        String link = element.attr("href").strip();
        return link.length() > 1 && link.startsWith("#") ? byId.get(link.substring(1)) : null;
    }

    interface Drawing {
        void draw(Element shape, SvgContext context, String name);
    }
}
