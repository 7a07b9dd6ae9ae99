package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.BlockSpec.Codec;
import regionsim.scenario.BlockSpec.Encoding;

/** A family's encoding, codec, ratios and sample of values. */
class BlocksTest extends ScenarioFixture {
  private static String family(String keys) {
    return "tables.t.families.cf={" + keys + "}";
  }

  private BlockSpec blocks(String keys) {
    return read(SMALL, family(keys)).table("t").family("cf").blocks();
  }

  private void writeValues(String name, String header, String format, int count) {
    write(
        name,
        IntStream.range(0, count)
            .mapToObj(format::formatted)
            .collect(Collectors.joining("\n", header, "\n")));
  }

  @Test
  void namesMayHaveAnyCaseAndARatioAloneStandsForSomeCodec() {
    assertThat(blocks("compression: ZStd, data_block_encoding: FAST_DIFF"))
        .isEqualTo(new BlockSpec(Encoding.FAST_DIFF, Codec.ZSTD, ""));
    assertThat(blocks("compression_ratio: 0.3").codec()).isEqualTo(Codec.UNNAMED);
    assertThat(blocks("compression_ratio: 0.3, compression: none").codec()).isEqualTo(Codec.NONE);
  }

  @Test
  void aSampleIsTakenFromAllThroughItsFileOrColumn() {
    writeValues("values.txt", "", "%07d\\xFF", 100_000);
    writeValues("values.csv", "id,body\n", "x,%07d\\xFF", 100_000);

    String values = blocks("compression: gz, compression_sample: values.txt").sampleValues();

    assertThat(values).hasSize(256 << 10).startsWith("0000000\u00FF0000001").contains("0090000");
    assertThat(blocks("compression: gz, compression_sample: {file: values.csv, column: body}"))
        .isEqualTo(new BlockSpec(Encoding.NONE, Codec.GZ, values));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          compression: snappy | assumed to be random bytes
          compression: lzma, codec_ratio: 0.2 | lzma is not modelled; it is taken as bzip2
          compression_sample: values.txt | no codec is given
          compression: gz, compression_sample: values.txt, compression_ratio: 0.5 | a ratio is given
          codec_ratio: 0.5, compression_ratio: 0.5 | codec_ratio: has no effect
          compression: gz, compression_sample: values.txt |
          compression: gz, compression_ratio: 0.5 |
          data_block_encoding: prefix |
          """)
  void whatIsAssumedOrUnusedIsSaid(String keys, String warning) {
    writeValues("values.txt", "", "%08d", 10_000);

    assertThat(load(SMALL, family(keys)).warnings())
        .hasSize(warning == null ? 0 : 1)
        .allMatch(text -> text.contains(warning));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          compression: snapy | did you mean 'snappy'
          compression: unnamed | is not one of none, snappy
          data_block_encoding: fastdiff | did you mean 'fast_diff'
          compression: gz, compression_sample: none.txt | none.txt: no such file
          compression: gz, compression_sample: few.txt | has 80 bytes of values, too few
          compression: gz, compression_sample: {column: body} | is missing; add, for example, file
          compression: gz, compression_sample: [few.txt] | expected a single value
          """)
  void aMistakeIsRefusedWithItsMend(String keys, String mend) {
    writeValues("few.txt", "", "%08d", 10);

    assertThat(error(SMALL, family(keys))).contains(mend);
  }
}
