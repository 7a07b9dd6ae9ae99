package regionsim.imports.ycsb;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import regionsim.imports.yaml.Yaml;
import regionsim.keys.RowKey;

/**
 * Lays YCSB's loaded rows out in regions. A table's plain {@code size} would follow the requests,
 * and so give a range of hot rows more bytes than those rows can hold.
 */
final class LoadedRegions {
  private static final int MAX_SAMPLES = 100_000;

  /** A region holds half of HBase's default maximum, as it does after a split. */
  private static final double REGION_BYTES = 5L << 30;

  private LoadedRegions() {}

  static Yaml of(long rows, double rowBytes, LongFunction<RowKey> keyOf, List<RowKey> splits) {
    long samples = Math.min(rows, MAX_SAMPLES);
    double each = rowBytes * (double) rows / (double) samples;
    TreeMap<RowKey, Double> bytes = new TreeMap<>(Map.of(RowKey.EMPTY, 0.0));
    splits.forEach(split -> bytes.put(split, 0.0));
    LongStream.range(0, samples)
        .mapToObj(i -> keyOf.apply((long) ((i + 0.5) * (double) rows / (double) samples)))
        .sorted()
        .forEachOrdered(
            key -> {
              Map.Entry<RowKey, Double> region = Objects.requireNonNull(bytes.floorEntry(key));
              bytes.merge(
                  region.getValue() < REGION_BYTES ? region.getKey() : key, each, Double::sum);
            });
    List<Yaml> regions = new ArrayList<>();
    bytes.forEach(
        (start, size) ->
            regions.add(Yaml.map("start", Yaml.quoted(start)).put("size", size(size))));
    return Yaml.list(regions);
  }

  static String size(double bytes) {
    long kilobytes = (long) (bytes / 1024);
    return kilobytes < 100_000 ? kilobytes + "KB" : kilobytes / 1024 + "MB";
  }
}
