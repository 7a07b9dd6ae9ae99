package regionsim.scenarios;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import regionsim.keys.RowKey;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.BlockSpec.Codec;
import regionsim.scenario.BlockSpec.Encoding;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Choice;
import regionsim.settings.Quantity;

/** Reads how a family's blocks are encoded and compressed. */
final class BlockReader {
  private static final Choice<Encoding> ENCODING =
      Choice.among(Encoding.values(), BlockReader::lowerCase);
  private static final Choice<Codec> CODEC =
      Choice.among(
          EnumSet.complementOf(EnumSet.of(Codec.UNNAMED)).toArray(Codec[]::new),
          BlockReader::lowerCase);

  /** With less than a block of values, a codec would find them repeated. */
  private static final int SMALLEST_SAMPLE = 64 << 10;

  /** So many stretches of so many bytes are kept, from all through a file of values. */
  private static final int STRETCHES = 8;

  private static final int STRETCH = 32 << 10;

  private final Path scenario;
  private final Map<List<String>, String> samples = new HashMap<>();

  BlockReader(Path scenario) {
    this.scenario = scenario;
  }

  BlockSpec read(YamlValue family) {
    YamlValue named = family.get("compression");
    YamlValue sample = family.get("compression_sample");
    OptionalDouble ratio = ratio(family.get("compression_ratio"));
    OptionalDouble codecRatio = ratio(family.get("codec_ratio"));
    boolean shrinks = ratio.orElse(codecRatio.orElse(1)) < 1;
    BlockSpec spec =
        new BlockSpec(
            family.get("data_block_encoding").as(ENCODING).orElse(Encoding.NONE),
            named.as(CODEC).orElse(shrinks ? Codec.UNNAMED : Codec.NONE),
            ratio,
            codecRatio,
            sample.isPresent() ? values(sample) : "");

    if (ratio.isPresent() && codecRatio.isPresent()) {
      family.get("codec_ratio").warn("has no effect, since compression_ratio is given");
    }
    if (sample.isPresent() && (spec.isRatioGiven() || spec.codec() == Codec.NONE)) {
      sample.warn(
          spec.isRatioGiven()
              ? "does not decide the size on disk, since a ratio is given"
              : "no codec is given to compress it; add, for example, compression: snappy");
    }
    if (named.isPresent()) {
      noteAssumptions(named, spec, sample.isPresent());
    }
    return spec;
  }

  private static void noteAssumptions(YamlValue named, BlockSpec spec, boolean sampled) {
    Codec codec = spec.codec();
    if (codec != Codec.NONE && !spec.isRatioGiven() && !sampled) {
      named.note(
          "the values are assumed to be random bytes, so only keys and timestamps shrink; give"
              + " compression_sample, a file of real values, or a measured compression_ratio");
    }
    if (codec != codec.measuredAs() && codec != Codec.UNNAMED) {
      named.note(
          lowerCase(codec) + " is not modelled; it is taken as " + lowerCase(codec.measuredAs()));
    }
  }

  private static OptionalDouble ratio(YamlValue value) {
    return value.as(Quantity.number(0.001, 1)).stream().mapToDouble(ratio -> ratio).findFirst();
  }

  /** Families that name the same file share one reading of it. */
  private String values(YamlValue sample) {
    if (sample.isMap()) {
      sample.allow("file", "column", "separator");
    }
    YamlValue file = sample.isMap() ? sample.require("file", "values.csv") : sample;
    if (!file.isPresent()) {
      return "";
    }
    List<String> key =
        Stream.of(file, sample.get("column"), sample.get("separator"))
            .map(value -> value.parseIfPresent(text -> text).orElse(""))
            .toList();
    return samples.computeIfAbsent(
        key,
        unused ->
            SampleFile.read(file, sample, scenario, Runtime.getRuntime().maxMemory() / 4)
                .map(values -> stretches(values, file))
                .orElse(""));
  }

  /** Neighbours in the file stay together, as neighbouring rows often have like values. */
  private static String stretches(List<String> values, YamlValue file) {
    StringBuilder kept = new StringBuilder();
    int next = 0;
    for (int stretch = 0; stretch < STRETCHES; stretch++) {
      next = Math.max(next, values.size() * stretch / STRETCHES);
      while (next < values.size() && kept.length() < STRETCH * (stretch + 1)) {
        kept.append(RowKey.parse(values.get(next++)).toChars());
      }
    }
    if (kept.length() < SMALLEST_SAMPLE) {
      file.error(
          "has %s bytes of values, too few to fill a block; give at least 64KB, or a compression_ratio"
              .formatted(kept.length()));
    }
    return kept.toString();
  }

  private static String lowerCase(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
