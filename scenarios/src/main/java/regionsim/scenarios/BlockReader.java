package regionsim.scenarios;

import java.util.EnumSet;
import java.util.Locale;
import java.util.OptionalDouble;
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

  private BlockReader() {}

  static BlockSpec read(YamlValue family) {
    OptionalDouble ratio =
        family.get("compression_ratio").as(Quantity.number(0.001, 1)).stream()
            .mapToDouble(Double::doubleValue)
            .findFirst();
    return new BlockSpec(
        family.get("data_block_encoding").as(ENCODING).orElse(Encoding.NONE),
        family
            .get("compression")
            .as(CODEC)
            .orElse(ratio.orElse(1) < 1 ? Codec.UNNAMED : Codec.NONE),
        ratio);
  }

  private static String lowerCase(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
