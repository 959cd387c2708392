package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Results;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A comparison that was saved in the first format. Its variants are not today's, so nothing here knows them by name. */
record FirstFormatChapter(Results results, String title) implements Chapter {
    @Override
    public List<String> answers() {
        List<String> leaders = HeatResults.of(results).stream()
                .flatMap(heat -> heat.leaders().stream())
                .toList();
        String best = Collections.max(leaders, Comparator.comparing(name -> Collections.frequency(leaders, name)));
        return List.of("Which was fastest most often? No variant beat " + Text.quote(best) + " in "
                + Collections.frequency(leaders, best) + " of "
                + results.heats().size() + " settings.");
    }

    @Override
    public List<Chart> charts() {
        List<HeatResults> heats = HeatResults.of(results);
        return List.of(Chart.bars(
                Text.lower(results.study()),
                title,
                "time over that of " + heats.get(0).names().get(0),
                heats.stream().map(heat -> Figures.setting(results, heat)).toList(),
                Figures.bars(heats, HeatResults::overFirst)));
    }

    @Override
    public String method() {
        return "Release 1.1.0 or earlier saved these results, with other variants than this study has now. Run it again for its present answers.";
    }
}
