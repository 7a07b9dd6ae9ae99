package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import regionsim.scenario.Rate;
import regionsim.workload.RateCurve;

/** Rowkey conventions in wide use, byte for byte. In the templates, N stands for the buckets. */
class ConventionsTest {
  private static final String SERIES = "{tagk|bytes(3)}{tagv|bytes(3)}";

  private static String template(String convention) {
    return switch (convention) {
      case "hashcode_mod" -> "{id|hashcode|mod(N)|pad(2)}_{id}";
      case "hashcode_abs_mod" -> "{id|hashcode|mod(N)|abs|pad(2)}_{id}";
      case "hashcode_mask_mod" -> "{id|hashcode|mask(0x7fffffff)|mod(N)|pad(2)}_{id}";
      case "phoenix_salt" -> "{rest|salt(N)}{id}";
      case "phoenix_composite" -> "{rest|salt(N)}{depot}\\x00{id|bytes(8)|flip}";
      case "opentsdb" ->
          "{({metric|bytes(3)}"
              + SERIES
              + ")|salt(N)}{metric|bytes(3)}{time|div(1000)|floor(3600)|bytes(4)}"
              + SERIES;
      case "hbasewd_hash" -> "{rest|bytehash|abs|mod(N)|bytes(1)}{time|bytes(8)}{id|bytes(4)}";
      case "padded_name_reverse_time" -> "{name|rpad(24)}{time|invert|bytes(8)}";
      case "binary_long" -> "{id|bytes(8)}";
      case "md5_text_prefix" -> "{id|md5|take(4)}_{id}";
      case "md5_long_prefix" -> "{id|bytes(8)|md5|take(4)}_{id}";
      case "md5_raw_prefix" -> "{id|md5raw|take(2)}{id}";
      case "reversed_phone_date" -> "{phone|reverse}_{time|date(yyyyMMddHHmmss, +08:00)}";
      case "ycsb_hashed" -> "user{n|bytes(8)|reverse|fnv|abs}";
      default -> throw new AssertionError(convention);
    };
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "rowkeys.csv", numLinesToSkip = 1)
  void givesTheKey(String convention, String input, String printed, String hex) {
    Map<String, String> values = new HashMap<>(Map.of("n", ""));
    Map<String, Field> fields = new HashMap<>();
    for (String pair : input.split(" ")) {
      String[] nameAndValue = pair.split("=");
      values.put(nameAndValue[0], nameAndValue[1]);
      fields.put(nameAndValue[0], new Field.Sampled(List.of(nameAndValue[1])));
    }
    long millis =
        Long.parseLong(
            values.getOrDefault("epoch_ms", values.getOrDefault("epoch_s", "0") + "000"));
    KeyTemplate template =
        KeyTemplate.parse(template(convention).replace("(N)", "(" + values.get("n") + ")"), fields);

    RowKey key = RenderedKey.of(template, values, millis);

    assertThat(HexFormat.of().formatHex(key.toBytes())).isEqualTo(hex);
    assertThat(key).hasToString(printed).isEqualTo(RowKey.parse(printed));
    // The model has only this one key to offer.
    Arrivals one = RateCurve.of(new Rate.Limited(Rate.constant(1), 1), 0, 1);
    RangeKeys all = template.source(one, millis, 1).in(KeyRange.ALL);
    assertThat(all.quantile(new Span(0, 1), 1, 1, 0.5)).isEqualTo(key);
  }
}
