package regionsim.scenarios.replay;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import regionsim.keys.TraceKeys;
import regionsim.keys.rows.TraceVisit;

/**
 * What is kept of a trace.
 *
 * @param flows one or more for each operation: puts, then other writes, then reads
 * @param start the second in which the trace begins; empty if its times are not dates
 * @param length in whole seconds
 */
public record Trace(
    List<TracedFlow> flows,
    Optional<OffsetDateTime> start,
    double length,
    boolean hasSizes,
    List<Remark> remarks) {
  /** Rows may be out of order by this share of the trace's length, or by this many seconds. */
  private static final double SHUFFLE = 0.02;

  private static final double SHUFFLE_SECONDS = 5;

  static Trace of(
      CsvFile file,
      Sampler sampler,
      LongSummaryStatistics seconds,
      Timestamps times,
      boolean hasSizes,
      List<Remark> remarks) {

    List<Sampler.Sample> samples = sampler.finish();
    if (samples.isEmpty()) {
      throw file.fault(0, "has no request to replay");
    }
    long from = seconds.getMin();
    long to = seconds.getMax() + 1;
    double length = (double) (to - from);
    List<TracedFlow> flows = new ArrayList<>();
    long bin = 1;
    for (Sampler.Sample sample : samples) {
      checkOrder(file, sample.drawn, length);
      Object operation = new Object();
      List<Double> bursts = sample.bursts.finish();
      for (SizeBands.Band band : SizeBands.of(sample)) {
        bin = Math.max(bin, band.bins().binSeconds());
        List<TraceVisit> visits =
            sampler.histories.visits(
                sample.verb,
                amount -> band.classes().contains(sample.classOf(amount)),
                1000 * from);
        flows.add(
            new TracedFlow(
                file.path,
                sample.verb,
                band,
                new TraceKeys.Histories(visits, length, operation),
                bursts,
                from,
                to));
      }
    }
    List<Remark> all = new ArrayList<>(remarks);
    if (bin > 1) {
      all.add(
          file.remark(
              0,
              "its rates are means over "
                  + bin
                  + " s, so shorter bursts are not modelled; replay its busiest hours alone to see them"));
    }
    return new Trace(flows, times.clock(from * 1000), length, hasSizes, List.copyOf(all));
  }

  /** Rates go by the times, but overwrites and moving keys by the order of the rows. */
  private static void checkOrder(CsvFile file, List<SampledRequest> drawn, double length) {
    double allowed = 1000 * Math.max(SHUFFLE_SECONDS, SHUFFLE * length);
    SampledRequest latest = drawn.get(0);
    for (SampledRequest request : drawn) {
      if ((double) (latest.millis - request.millis) > allowed) {
        throw file.fault(
            request.line,
            "is %s s earlier than line %s; sort the trace by time"
                .formatted((latest.millis - request.millis) / 1000, latest.line));
      }
      latest = request.millis > latest.millis ? request : latest;
    }
  }
}
