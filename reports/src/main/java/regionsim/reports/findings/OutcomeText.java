package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.result.Link;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.result.Summary;
import regionsim.studies.findings.Reads;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.findings.SpikeList;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The figures behind a verdict, in sentences. */
public final class OutcomeText {
  private OutcomeText() {}

  /** Disks that filled are told of first, and disks that are yet to fill last. */
  public static String of(Result result) {
    String disk = DiskText.outlook(result);
    String requests = requests(result);
    boolean full = RunVerdict.of(result) == RunVerdict.DISK_FULL;
    return (full ? disk + " " + requests : requests + " " + disk).strip();
  }

  /** The writes and the read that fared worst, with the worse of the two first. */
  private static String requests(Result result) {
    String writes = writes(result);
    Optional<Operation> worst = Reads.worst(result);
    if (worst.isEmpty()) {
      return writes;
    }
    String read = read(worst.get(), result);
    boolean worse =
        RunVerdict.ofRead(worst.get(), result).compareTo(RunVerdict.ofWrites(result)) < 0;
    return (worse ? read + " " + writes : writes + " " + read).strip();
  }

  private static String writes(Result result) {
    Summary summary = result.summary();
    String noun = WriteNoun.noun(result.scenario());
    RequestCounts puts = RequestCounts.of(summary.puts());
    if (puts.offered() == 0) {
      return result.upkeep().bulkLoadedFiles() > 0
          ? bulkLoads(result)
          : "No " + noun + " was due during the run.";
    }
    List<String> sentences = new ArrayList<>();
    if (RunVerdict.loadsOutranCompaction(result)) {
      sentences.add(bulkLoads(result));
    }
    if (puts.failed() > 0) {
      sentences.add(partOf(puts.failed(), puts, noun) + " ran out of retries.");
    }
    if (RunVerdict.endsWithBacklog(summary.puts(), result)) {
      sentences.add(partOf(puts.waiting(), puts, noun) + " were still waiting at the end.");
    }
    if (sentences.isEmpty()) {
      sentences.add("The cluster completed " + Units.count((double) puts.done(), noun) + ".");
    }
    if (RunVerdict.ofWrites(result) == RunVerdict.OUTAGE) {
      Spike worst = result.spikes().worst().get(0);
      double time = worst.chain().stream().mapToDouble(Link::time).min().orElse(worst.start());
      sentences.add(0, "A server crashed at " + Units.moment(time) + ".");
    }
    if (summary.stalls().count() > 0) {
      sentences.add(stalls(summary.stalls()));
    }
    if (Math.round(summary.puts().slow()) > 0) {
      sentences.add(
          "Of all %ss, %s took over a second.".formatted(noun, Units.percent(puts.slowShare())));
    }
    if (!Double.isNaN(summary.putLatency().max())) {
      String subject =
          Reads.of(result).isEmpty() ? "Latency" : Words.capitalised(noun) + " latency";
      sentences.add(latency(subject, summary.putLatency(), result.spikes()));
    }
    return String.join(" ", sentences);
  }

  private static String bulkLoads(Result result) {
    return RunVerdict.loadsOutranCompaction(result)
        ? "Bulk loads outran compaction: a store ended with %s."
            .formatted(Units.count(RunVerdict.mostFilesAtEnd(result), "file"))
        : "Bulk loads added " + UpkeepText.bulkLoads(result.upkeep()) + ".";
  }

  private static String read(Operation read, Result result) {
    RequestCounts counts = RequestCounts.of(read.requests());
    ReadWork work = read.work().orElseThrow();
    String subject = "The read %s (a %s)".formatted(Words.brief(read.name(), 24), Reads.path(work));
    return switch (RunVerdict.ofRead(read, result)) {
      case READS_FAILED ->
          "%s failed in %s.".formatted(subject, partOf(counts.failed(), counts, "request"));
      case FELL_BEHIND ->
          "%s ended with %s waiting."
              .formatted(subject, partOf(counts.waiting(), counts, "request"));
      case OUTAGE, SLOW_READS ->
          "%s took over a second in %s of requests, and up to %s."
              .formatted(
                  subject, Units.percent(counts.slowShare()), Units.duration(read.latency().max()));
      case KEPT_UP_WITH_SPIKES -> {
        Spike worst = read.spikes().worst().get(0);
        yield "%s spiked %s, up to %s (%s)."
            .formatted(
                subject,
                times(SpikeList.count(read.spikes())),
                Units.duration(worst.max()),
                CauseText.of(worst.blame().cause()).label());
      }
      case KEPT_UP -> "Reads had no spikes.";
      default -> "";
    };
  }

  private static String partOf(long part, RequestCounts counts, String noun) {
    return "%s of %s (%s)"
        .formatted(
            Units.count((double) part),
            Units.count((double) counts.offered(), noun),
            Units.percent((double) part / counts.offered()));
  }

  private static String stalls(Summary.Stalls stalls) {
    return "A MemStore limit stopped writes %s, for %s in all, first at %s."
        .formatted(
            times(stalls.count()),
            Units.duration(stalls.seconds()),
            Units.moment(stalls.first().orElse(0)));
  }

  private static String latency(String subject, Summary.Latency latency, Spikes spikes) {
    String p99 = Units.duration(latency.p99());
    return spikes.worst().isEmpty()
        ? subject + " had no spikes, and p99 was " + p99 + "."
        : "%s spiked %s, up to %s; p99 over the run was %s."
            .formatted(
                subject,
                times(SpikeList.count(spikes)),
                Units.duration(spikes.worst().get(0).max()),
                p99);
  }

  private static String times(long count) {
    return count == 1 ? "once" : Units.count((double) count, "time");
  }
}
