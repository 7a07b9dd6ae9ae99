package regionsim.validation.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Operation;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.Bytes;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.workload.RateCurve;

/** One read's gets or scans. Each is for the row of an earlier write, picked at random. */
final class Queries {
  private final Read read;
  private final WrittenRows rows;
  private final Scenario scenario;
  private final SplittableRandom random;
  private final double reach;
  private final int prefixLength;

  Queries(Read read, WrittenRows rows, Scenario scenario, SplittableRandom random) {
    this.read = read;
    this.rows = rows;
    this.scenario = scenario;
    this.random = random;
    TableSpec table = scenario.table(read.table());
    double ttl =
        read.families().stream().mapToDouble(name -> table.family(name).ttl()).max().orElseThrow();
    reach = rows.existing ? Double.POSITIVE_INFINITY : Math.min(ttl, read.last());
    String prefix =
        knownParts(read, parts(rows.write, rows.arrivals, scenario)).stream()
            .map(KeyPart::text)
            .collect(Collectors.joining());
    prefixLength =
        prefix.isEmpty()
            ? 0
            : KeyTemplate.parse(prefix, scenario.fields())
                .keys(rows.arrivals, scenario.startMillis(), scenario.duration(), 0)
                .apply(0)
                .length();
  }

  /** The workloads whose rows the read asks for. */
  private static List<Workload> writers(Read read, Scenario scenario) {
    List<Write> asked =
        read.choosesAmong(
            scenario.workloads().stream().flatMap(workload -> workload.writes().stream()).toList());
    return scenario.workloads().stream()
        .filter(workload -> workload.writes().stream().anyMatch(asked::contains))
        .toList();
  }

  /** The one that describes the existing rows, or else the first. */
  static Workload writer(Read read, Scenario scenario) {
    List<Workload> writers = writers(read, scenario);
    return writers.stream()
        .filter(writer -> WrittenRows.describesExisting(writer, scenario))
        .findFirst()
        .orElse(writers.get(0));
  }

  /** Whether the {@link #writer} has all the rows: others at most overwrite existing ones. */
  static boolean hasOneWriter(Read read, Scenario scenario) {
    Workload writer = writer(read, scenario);
    KeyScheme rowkey = writer.writes().get(0).rowkey();
    return writers(read, scenario).stream()
        .allMatch(
            other ->
                other.equals(writer)
                    || (WrittenRows.describesExisting(writer, scenario)
                        && other.writes().get(0).rowkey().equals(rowkey)));
  }

  /** Whether the read is one get of a whole key, or one scan of a prefix with no filter. */
  static boolean isPlain(Read read, Scenario scenario) {
    Workload writer = writer(read, scenario);
    List<KeyPart> parts = parts(writer.writes().get(0), RateCurve.of(writer, scenario), scenario);
    List<KeyPart> known = knownParts(read, parts);
    if (read.kind() == Read.Kind.GET) {
      return known.size() == parts.size();
    }
    List<String> bound =
        known.stream().filter(KeyPart::injective).flatMap(part -> part.sources().stream()).toList();
    return read.range().isEmpty()
        && bound.containsAll(read.by())
        && known.stream().allMatch(KeyPart::fixedWidth)
        && (Double.isInfinite(read.last()) || parts.stream().noneMatch(KeyPart::dependsOnTime));
  }

  /** The request that is due at the time. It bears the read's name, for the probe to count by. */
  Operation at(double time) {
    int oldest = rows.dueBefore(time - reach);
    int due = rows.dueBefore(time);
    byte[] row = due > oldest ? rows.key(random.nextInt(oldest, due)) : new byte[prefixLength + 1];
    if (read.kind() == Read.Kind.GET) {
      Get get = new Get(row).setId(read.name());
      read.families().forEach(family -> get.addFamily(Bytes.toBytes(family)));
      return get;
    }
    Scan scan = new Scan().setId(read.name());
    read.families().forEach(family -> scan.addFamily(Bytes.toBytes(family)));
    if (prefixLength > 0) {
      scan.setStartStopRowForPrefixScan(Arrays.copyOf(row, prefixLength));
    }
    if (Double.isFinite(read.limit())) {
      scan.setLimit((int) read.limit());
    }
    if (Double.isFinite(read.last())) {
      long since = scenario.startMillis() + (long) ((time - read.last()) * 1000);
      try {
        scan.setTimeRange(Math.max(0, since), Long.MAX_VALUE);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return scan;
  }

  private static List<KeyPart> parts(Write write, Arrivals arrivals, Scenario scenario) {
    return write.rowkey().parts(arrivals, scenario.startMillis(), scenario.duration());
  }

  private static List<KeyPart> knownParts(Read read, List<KeyPart> parts) {
    return parts.stream().takeWhile(part -> read.by().containsAll(part.sources())).toList();
  }
}
