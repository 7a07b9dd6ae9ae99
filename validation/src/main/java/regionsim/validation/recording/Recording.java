package regionsim.validation.recording;

import com.fasterxml.jackson.databind.ObjectMapper;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.reports.data.Csv;
import regionsim.reports.data.EventsCsv;
import regionsim.reports.data.RegionsCsv;
import regionsim.validation.load.Outcomes.Outcome;
import regionsim.validation.probe.Probe;

/**
 * A finished run on a real HBase, and its files.
 *
 * @param sizes the cluster's sizes at the end of each second
 */
public record Recording(
    RecordedSummary summary, List<Probe.Sizes> sizes, Map<String, Object> conditions) {
  public static final String SUMMARY = "summary.json";
  public static final String TIMELINE = "timeline.csv";
  public static final String CONDITIONS = "run.json";
  private static final String EVENTS = "events.csv";
  private static final String REGIONS = "regions.csv";
  private static final String TIMELINE_HEADER =
      "time_s,offered,done,p50_ms,p99_ms,max_ms,memstore_bytes,store_files,regions";
  public static final List<String> FILES = List.of(SUMMARY, TIMELINE, CONDITIONS, EVENTS, REGIONS);

  void write(Path folder) throws IOException {
    writeJson(summary.json(), folder.resolve(SUMMARY));
    writeJson(conditions, folder.resolve(CONDITIONS));
    try (EventsCsv events = new EventsCsv(Files.newOutputStream(folder.resolve(EVENTS)));
        OutputStream regions = Files.newOutputStream(folder.resolve(REGIONS))) {
      events.append(summary.events());
      RegionsCsv.write(summary.regions(), regions);
    }
    writeTimeline(folder.resolve(TIMELINE));
  }

  private void writeTimeline(Path file) throws IOException {
    Map<Integer, Long> offered =
        summary.puts().stream()
            .collect(Collectors.groupingBy(put -> (int) put.due(), Collectors.counting()));
    Map<Integer, List<Outcome>> ended =
        summary.puts().stream().collect(Collectors.groupingBy(put -> (int) put.end()));
    try (CsvWriter csv = Csv.open(Files.newOutputStream(file), TIMELINE_HEADER)) {
      for (int second = 0; second < sizes.size(); second++) {
        FinishedRequests puts = new FinishedRequests(ended.getOrDefault(second, List.of()));
        Probe.Sizes size = sizes.get(second);
        csv.writeRecord(
            Stream.of(
                    second,
                    offered.getOrDefault(second, 0L),
                    puts.done,
                    puts.millis(0.5),
                    puts.millis(0.99),
                    puts.millis(1),
                    size.memStore(),
                    size.storeFiles(),
                    size.regions())
                .map(cell -> Objects.toString(cell, ""))
                .toList());
      }
    }
  }

  public static void writeJson(Object value, Path file) throws IOException {
    Files.writeString(
        file, new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n");
  }
}
