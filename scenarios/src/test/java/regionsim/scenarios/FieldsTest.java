package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.keys.Field;
import regionsim.keys.KeyTemplate;
import regionsim.scenario.Rate;
import regionsim.workload.RateCurve;

class FieldsTest extends ScenarioFixture {
  private static String with(String field) {
    return SMALL + "fields: {f: " + field + "}\n";
  }

  private Field field(String definition) {
    return Objects.requireNonNull(read(with(definition)).fields().get("f"));
  }

  @Test
  void readsEachKind() {
    assertThat(field("uuid")).isEqualTo(new Field.Uuid());
    assertThat(field("{scrambled_zipf: 9}")).isEqualTo(new Field.ScrambledZipf(9, 0.99));
    assertThat(field("{hotspot: 9, hot_values: 0.1}")).isEqualTo(new Field.Hotspot(9, 0.1, 0.8));
    assertThat(field("{latest: 9, grows: 120/min}")).isEqualTo(new Field.Latest(9, 2, 0.99));
    assertThat(field("{snowflake: 4, epoch: 1970-01-02}"))
        .isEqualTo(new Field.Snowflake(86_400_000, 4));
    assertThat(field("{choice: {007: 3, no: 1}}"))
        .isEqualTo(new Field.Choice(Map.of("007", 3.0, "no", 1.0)));
    assertThat(field("{choice: [a, b, a]}"))
        .isEqualTo(new Field.Choice(Map.of("a", 2.0, "b", 1.0)));
  }

  @Test
  void aSampleIsTheSameHoweverItWasSaved() {
    List<String> expected = List.of("007", "a,b", "007");
    write("data/ids.txt", "\uFEFF007\r\n\r\n a,b \r\n007");
    write("ids.tsv", "n\tid\n1\t007\n2\ta,b\n3\t007\n");
    assertThat(((Field.Sampled) field("{sample: ids.tsv, column: id, separator: tab}")).values())
        .isEqualTo(expected);
    write("ids.csv", "\uFEFFn, id\r\n1,007\r\n,\r\n2,\"a,b\"\r\n3,\r\n4,007\r\n");
    assertThat(((Field.Sampled) field("{sample: data/ids.txt}")).values()).isEqualTo(expected);
    assertThat(((Field.Sampled) field("{sample: ids.csv, column: id}")).values())
        .isEqualTo(expected);
  }

  @Test
  void anEscapeInASampleIsOneByte() {
    write("ids.txt", "\\x80\\x00é\n");
    KeyTemplate rowkey = KeyTemplate.parse("{f}", Map.of("f", field("{sample: ids.txt}")));
    assertThat(rowkey.keys(RateCurve.of(Rate.constant(1), 0, 1), 0, 1, 0).apply(0))
        .hasToString("\\x80\\x00\\xC3\\xA9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      n;id/1;a => ids.csv:1: there is no column 'id'; the first line must be the header
      n,ids/1,a => did you mean 'ids'?
      id,id/1,a => two columns
      n,id/1,a/2,b,c => ids.csv:3: is not a row
      n,id/1,1.38E+10 => ids.csv:2: a spreadsheet has rounded
      n,id/1,"a/2,b => ids.csv:2: a value holds
      n,id/1,\\xZ1 => ids.csv:2: '\\xZ1' is not a byte
      n,id => has no values
      """)
  void refusesASampleThatItWouldMisread(String lines, String message) {
    write("ids.csv", lines.replace('/', '\n'));
    assertThat(error(with("{sample: ids.csv, column: id}")))
        .startsWith("s.yaml:4: ")
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      {sample: none.txt} => none.txt: no such file
      {uuid: true} => just the word uuid
      {hotspt: 5} => did you mean 'hotspot'?
      {latest: 5} => 'grows' is missing
      {choice: {a: 0}} => one above 0
      {choice: a} => such as [eu, us]
      {snowflake: 2000} => 1 to 1024 workers
      {snowflake: 1, epoch: 2040-01-01} => before the scenario's start
      """)
  void refusesWithTheMend(String definition, String message) {
    assertThat(error(with(definition))).startsWith("s.yaml:4: ").contains(message);
  }
}
