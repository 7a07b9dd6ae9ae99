package regionsim.validation.recording;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import regionsim.reports.data.Csv;
import regionsim.validation.hdfs.ServerReadings;
import regionsim.validation.lab.LabCase;
import regionsim.validation.lab.LabCase.Phase;
import regionsim.validation.load.Outcomes.Outcome;

/**
 * A finished run on HDFS, and its files.
 *
 * @param outcomes the requests of each workload
 * @param samples the counters of the drives and the servers, every few seconds
 */
public record HdfsRecording(
    Map<String, Phase> phases,
    int seconds,
    Map<String, List<Outcome>> outcomes,
    List<Map<String, Object>> samples,
    ServerReadings readings,
    Map<String, Object> conditions) {
  private static final String SERVER = "server.csv";
  private static final String LOG = "regionserver.log";
  public static final List<String> FILES =
      List.of(Recording.TIMELINE, Recording.CONDITIONS, SERVER, LOG, LabCase.SUMMARY);

  void write(Path folder) throws IOException {
    Map<String, Object> workloads = new LinkedHashMap<>();
    outcomes.forEach((name, requests) -> workloads.put(name, byPhase(requests, phases)));
    Map<String, Object> summary = new LinkedHashMap<>();
    summary.put("workloads", workloads);
    summary.put("gc_pauses", pauses(readings.pauses()));
    Recording.writeJson(summary, folder.resolve(LabCase.SUMMARY));
    Recording.writeJson(conditions, folder.resolve(Recording.CONDITIONS));
    writeCsv(timeline(), folder.resolve(Recording.TIMELINE));
    writeCsv(samples, folder.resolve(SERVER));
    Files.writeString(folder.resolve(LOG), readings.logs());
  }

  /** One workload's part of the summary. A phase counts the requests that succeeded in it. */
  static Map<String, Object> byPhase(List<Outcome> requests, Map<String, Phase> phases) {
    Map<String, Object> summary = new LinkedHashMap<>();
    summary.put("failed", requests.stream().filter(Outcome::failed).count());
    phases.forEach((name, phase) -> summary.put(name, figures(requests, phase)));
    return summary;
  }

  private static Map<String, Object> figures(List<Outcome> requests, Phase phase) {
    FinishedRequests ended =
        new FinishedRequests(
            requests.stream()
                .filter(
                    each -> !each.failed() && each.end() >= phase.from() && each.end() < phase.to())
                .toList());
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("per_s", Math.round(10.0 * ended.done / (phase.to() - phase.from())) / 10.0);
    figures.put("p50", millis(ended, 0.5));
    figures.put("p99", millis(ended, 0.99));
    figures.put("p999", millis(ended, 0.999));
    figures.put("max", millis(ended, 1));
    return figures;
  }

  private static BigDecimal millis(FinishedRequests ended, double quantile) {
    return Objects.requireNonNullElse(ended.millis(quantile), BigDecimal.ZERO);
  }

  private List<Map<String, Object>> timeline() {
    return outcomes.entrySet().stream()
        .flatMap(
            workload -> {
              Map<Integer, List<Outcome>> bySecond =
                  workload.getValue().stream()
                      .collect(Collectors.groupingBy(each -> (int) each.end()));
              return IntStream.range(0, seconds)
                  .mapToObj(
                      second ->
                          row(workload.getKey(), second, bySecond.getOrDefault(second, List.of())));
            })
        .toList();
  }

  private static Map<String, Object> row(String workload, int second, List<Outcome> requests) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("workload", workload);
    row.put("second", second);
    row.putAll(figures(requests, new Phase(second, second + 1)));
    return row;
  }

  private static Map<String, Object> pauses(DoubleSummaryStatistics millis) {
    Map<String, Object> pauses = new LinkedHashMap<>();
    pauses.put("count", millis.getCount());
    pauses.put("total_ms", Math.round(millis.getSum()));
    pauses.put("max_ms", Math.max(0, millis.getMax()));
    return pauses;
  }

  private static void writeCsv(List<Map<String, Object>> rows, Path file) throws IOException {
    try (CsvWriter csv =
        Csv.open(Files.newOutputStream(file), String.join(",", rows.get(0).keySet()))) {
      rows.forEach(row -> csv.writeRecord(row.values().stream().map(Object::toString).toList()));
    }
  }
}
