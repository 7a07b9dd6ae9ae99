package regionsim.reports.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Shell;
import regionsim.studies.text.Words;

/** A run's provenance, ready for the page. */
record ProvenanceText(
    String version,
    String seed,
    String command,
    String scenario,
    boolean scenarioIsCut,
    CappedList<Provenance.Setting> changed,
    CappedList<Provenance.Setting> defaults) {

  private static final int MOST_CHARACTERS = 100_000;
  private static final int MOST_SETTINGS = 300;

  static ProvenanceText of(Provenance provenance, SeedResults runs) {
    List<String> words = new ArrayList<>(List.of("regionsim", "run"));
    words.addAll(provenance.arguments());
    if (runs.count() > 1) {
      Collections.addAll(words, "--seeds", Integer.toString(runs.count()));
    }
    String text = provenance.scenario();
    boolean cut = text.length() > MOST_CHARACTERS;
    Map<Boolean, List<Provenance.Setting>> byDefault =
        provenance.settings().stream()
            .map(ProvenanceText::printable)
            .collect(Collectors.partitioningBy(setting -> setting.origin().equals("default")));
    return new ProvenanceText(
        provenance.version(),
        Long.toString(runs.first().scenario().seed()),
        Words.brief(Shell.command(words), MOST_CHARACTERS / 10),
        Words.printableLines(cut ? text.substring(0, MOST_CHARACTERS) : text),
        cut,
        CappedList.of(byDefault.getOrDefault(false, List.of()), MOST_SETTINGS),
        CappedList.of(byDefault.getOrDefault(true, List.of()), MOST_SETTINGS));
  }

  private static Provenance.Setting printable(Provenance.Setting setting) {
    return new Provenance.Setting(
        Words.brief(setting.level(), 80),
        setting.key(),
        Words.brief(setting.value(), 80),
        Words.brief(setting.origin(), 80));
  }
}
