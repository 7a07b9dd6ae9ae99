package regionsim.reports.findings;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.imports.history.LoggedStall;
import regionsim.result.Cause;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The longest logged stall of one cause, in the words of a run's spike. */
public record LoggedStallText(
    String label,
    String count,
    String at,
    String clock,
    String place,
    ChainText chain,
    String remedy,
    List<Fact> related) {

  /** One for each cause, the longest first. */
  public static List<LoggedStallText> of(History history, HistoryTotals totals, int keyLength) {
    Comparator<LoggedStall> byLength =
        Comparator.comparingDouble(stall -> stall.event().duration());
    Map<Cause, List<LoggedStall>> byCause =
        totals.explained().stream()
            .collect(
                Collectors.groupingBy(
                    stall -> stall.blame().cause(), TreeMap::new, Collectors.toList()));
    return byCause.values().stream()
        .map(stalls -> Map.entry(Collections.max(stalls, byLength), stalls.size()))
        .sorted(Map.Entry.comparingByKey(byLength.reversed()))
        .map(longest -> of(longest.getKey(), longest.getValue(), history, keyLength))
        .toList();
  }

  private static LoggedStallText of(LoggedStall stall, int count, History history, int keyLength) {
    Cause cause = stall.blame().cause();
    return new LoggedStallText(
        CauseText.of(cause).label(),
        Units.count(count, "stall"),
        Units.moment(stall.event().time()),
        HistoryText.clock(history, stall.event().time()),
        Words.printable(CauseText.place(stall.blame(), keyLength)),
        ChainText.of(stall, history),
        CauseText.remedy(cause),
        RelatedSettings.of(stall));
  }
}
