package regionsim.reports.findings;

import java.util.List;
import regionsim.keys.RowKey;
import regionsim.result.FinalRegion;
import regionsim.result.HotRegion;
import regionsim.result.Result;
import regionsim.studies.findings.HotSpot;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** One of the hottest regions, ready for a table. */
public record HotRegionText(
    String table,
    String start,
    String server,
    String since,
    String rate,
    String share,
    String size,
    int files) {

  /** The listed regions that took writes, hottest first. */
  public static List<HotRegionText> of(Result result) {
    return result.spread().hottestRegions().stream()
        .filter(hot -> hot.writeRate() > 0)
        .map(hot -> of(hot, HotSpot.shareOf(hot, result)))
        .toList();
  }

  private static HotRegionText of(HotRegion hot, double share) {
    FinalRegion region = hot.region();
    RowKey start = region.range().start();
    return new HotRegionText(
        Words.brief(region.table(), 48),
        start.isEmpty() ? "(first region)" : Words.brief(start.toString(), 64),
        region.server(),
        Units.moment(hot.since()),
        Units.amount(hot.writeRate()),
        Units.percent(share),
        Units.bytes(region.bytes()),
        region.files());
  }
}
