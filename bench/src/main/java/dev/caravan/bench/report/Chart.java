package dev.caravan.bench.report;

import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.studies.Estimate;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A drawn chart. Its name is safe as a file name. */
record Chart(String name, String title, BufferedImage image) {
    static final int WIDTH = 900;
    static final int HEIGHT = 460;

    /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
    private static final Color[] COLOURS = Stream.of(
                    0x0072B2, 0x56B4E9, 0xD55E00, 0xE69F00, 0xCC79A7, 0x009E73, 0x777777)
            .map(Color::new)
            .toArray(Color[]::new);

    byte[] png() {
        return Pictures.png(image);
    }

    /** Lines on logarithmic axes, with a whisker for each interval. */
    static Chart lines(
            String name, String title, String xTitle, String yTitle, Map<String, SortedMap<Double, Estimate>> series) {
        return lines(name, title, xTitle, yTitle, series, null, null);
    }

    /** A chart of lines, with a dashed line for a bound, and a mark on the point that was chosen. */
    static Chart lines(
            String name,
            String title,
            String xTitle,
            String yTitle,
            Map<String, SortedMap<Double, Estimate>> series,
            @Nullable Double bound,
            @Nullable Point2D choice) {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        style(chart.getStyler());
        chart.setTitle(title);
        chart.setXAxisTitle(xTitle);
        chart.setYAxisTitle(yTitle);
        chart.getStyler().setXAxisLogarithmic(true).setYAxisLogarithmic(true);
        // A formatting function would put XChart's ticks on a linear scale. Whole decades give every axis its labels.
        chart.getStyler().setDecimalPattern("#,##0.############");
        DoubleSummaryStatistics range = series.values().stream()
                .flatMap(line -> line.values().stream())
                .mapToDouble(estimate -> Math.log10(positive(estimate.value())))
                .summaryStatistics();
        if (bound != null) {
            range.accept(Math.log10(bound));
        }
        chart.getStyler()
                .setYAxisMin(Math.pow(10, Math.floor(range.getMin() - 0.01)))
                .setYAxisMax(Math.pow(10, Math.ceil(range.getMax() + 0.01)));

        mark(
                chart,
                series.values().stream()
                        .flatMap(line -> line.keySet().stream())
                        .mapToDouble(x -> x)
                        .summaryStatistics(),
                bound,
                choice);
        int index = 0;
        for (Map.Entry<String, SortedMap<Double, Estimate>> line : series.entrySet()) {
            Color colour = COLOURS[index++ % COLOURS.length];
            List<Double> values = line.getValue().values().stream()
                    .map(estimate -> positive(estimate.value()))
                    .toList();
            XYSeries drawn =
                    chart.addSeries(line.getKey(), List.copyOf(line.getValue().keySet()), values);
            drawn.setMarker(SeriesMarkers.CIRCLE)
                    .setMarkerColor(colour)
                    .setLineColor(colour)
                    .setLineStyle(new BasicStroke(2));
            line.getValue().forEach((x, estimate) -> {
                if (estimate.low() > 0 && estimate.low() < estimate.high() && Double.isFinite(estimate.high())) {
                    XYSeries whisker = chart.addSeries(line.getKey() + " at " + x, new double[] {x, x}, new double[] {
                        estimate.low(), estimate.high()
                    });
                    whisker.setMarker(SeriesMarkers.NONE)
                            .setLineColor(colour)
                            .setLineStyle(new BasicStroke(1.2f))
                            .setShowInLegend(false);
                }
            });
        }
        return new Chart(name, title, BitmapEncoder.getBufferedImage(chart));
    }

    /** Groups of bars. An error bar reaches as far as the longer side of the interval. */
    static Chart bars(
            String name, String title, String yTitle, List<String> groups, Map<String, List<Estimate>> series) {
        CategoryChart chart = new CategoryChart(WIDTH, groups.size() > 8 ? HEIGHT * 5 / 4 : HEIGHT);
        style(chart.getStyler());
        chart.setTitle(title);
        chart.setYAxisTitle(yTitle);
        chart.getStyler()
                .setYAxisMin(0.0)
                .setErrorBarsColor(Color.DARK_GRAY)
                .setXAxisLabelRotation(groups.size() > 8 ? 45 : groups.size() > 4 ? 20 : 0)
                .setXAxisLabelAlignment(
                        groups.size() > 4 ? AxesChartStyler.TextAlignment.Right : AxesChartStyler.TextAlignment.Centre);
        chart.getStyler().setLegendVisible(series.size() > 1);
        series.forEach((label, bars) -> chart.addSeries(
                label,
                groups,
                bars.stream().map(Estimate::value).toList(),
                bars.stream()
                        .map(bar -> Double.isFinite(bar.high())
                                ? Math.min(bar.value(), Math.max(bar.high() - bar.value(), bar.value() - bar.low()))
                                : 0)
                        .toList()));
        return new Chart(name, title, BitmapEncoder.getBufferedImage(chart));
    }

    private static void mark(
            XYChart chart, DoubleSummaryStatistics xs, @Nullable Double bound, @Nullable Point2D choice) {
        if (bound != null) {
            chart.addSeries("your bound", new double[] {xs.getMin(), xs.getMax()}, new double[] {bound, bound})
                    .setMarker(SeriesMarkers.NONE)
                    .setLineColor(Color.BLACK)
                    .setLineStyle(SeriesLines.DASH_DASH);
        }
        if (choice != null) {
            chart.addSeries("best", new double[] {choice.getX()}, new double[] {positive(choice.getY())})
                    .setMarker(new Ring())
                    .setMarkerColor(Color.BLACK)
                    .setLineStyle(SeriesLines.NONE);
        }
    }

    private static double positive(double value) {
        return Math.max(value, 1e-12);
    }

    private static void style(AxesChartStyler styler) {
        styler.setChartBackgroundColor(Color.WHITE)
                .setSeriesColors(COLOURS)
                .setLegendBorderColor(Color.WHITE)
                .setLegendPosition(Styler.LegendPosition.OutsideE)
                .setPlotBorderVisible(false);
        styler.setLocale(Locale.ROOT).setPlotGridLinesColor(new Color(0xE4E8ED));
    }

    /** A marker that goes round a point, and leaves the point to be seen. */
    private static final class Ring extends Marker {
        @Override
        public void paint(Graphics2D graphics, double x, double y, int size) {
            graphics.setStroke(new BasicStroke(2));
            graphics.draw(new Ellipse2D.Double(x - size, y - size, 2 * size, 2 * size));
        }
    }
}
