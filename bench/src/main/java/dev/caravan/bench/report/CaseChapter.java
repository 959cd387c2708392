package dev.caravan.bench.report;

import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Results;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Crowds that are hard on the kernel. */
record CaseChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "Hard cases";
    }

    @Override
    public List<String> answers() {
        List<HeatResults> byLead = HeatResults.of(results).stream()
                .sorted(Comparator.comparing(heat -> lead(heat).value()))
                .toList();
        long won =
                byLead.stream().filter(heat -> HeatResults.isLonger(lead(heat))).count();
        return List.of("Where does Caravan do worst? With " + byLead.get(0).setting() + ", where libGDX takes "
                + byLead.get(0).asLong(Peers.LIBGDX.label(), Peers.CARAVAN.label()) + ". Caravan is the faster in "
                + won
                + " of these " + byLead.size() + " cases.");
    }

    private static Estimate lead(HeatResults heat) {
        return heat.ratio(Peers.LIBGDX.label(), Peers.CARAVAN.label());
    }

    @Override
    public List<Chart> charts() {
        List<HeatResults> heats = HeatResults.of(results);
        return List.of(Chart.bars(
                "cases",
                title(),
                "libGDX's time over Caravan's",
                heats.stream().map(HeatResults::setting).toList(),
                Map.of("lead", heats.stream().map(CaseChapter::lead).toList())));
    }

    @Override
    public String method() {
        return "Caravan's vector loop against libGDX on the same crowd. libGDX has no table or crowd, so NUM_STEPS and churn cost it nothing.";
    }
}
