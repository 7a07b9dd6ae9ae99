package regionsim.imports.ycsb;

import org.apache.commons.lang3.StringUtils;
import regionsim.imports.yaml.Yaml;
import regionsim.keys.RowKey;

/** The rowkeys that CoreWorkload builds, and the fields that choose their numbers. */
final class YcsbKeys {
  /** YCSB hashes a number's bytes from the lowest up. */
  private static final String HASH = "|bytes(8)|reverse|fnv|abs";

  /** ScrambledZipfianGenerator ranks this many items, whatever the rows, and hashes the rank. */
  private static final long RANKS = 10_000_000_000L;

  /** Callers without a target are taken to need a millisecond for each request. */
  private static final int GUESSED_RATE_PER_THREAD = 1000;

  private final YcsbWorkload run;
  private final YcsbProperties properties;
  private final Yaml fields;

  YcsbKeys(YcsbWorkload run, Yaml fields) {
    this.run = run;
    this.properties = run.properties;
    this.fields = fields;
  }

  String distribution() {
    return properties.word(
        "requestdistribution",
        "uniform",
        "zipfian",
        "latest",
        "hotspot",
        "sequential",
        "exponential");
  }

  /** Whether requests chase the end of a growing table, whose rows are then the inserts'. */
  boolean followsInserts() {
    return run.transactions && !isHashed() && distribution().equals("latest") && insertRate() > 0;
  }

  /** The time in which a hundredth of the rows are inserted. */
  Yaml newest() {
    return YcsbWorkload.time((double) run.records / 100 / insertRate());
  }

  private double insertRate() {
    long rate = run.target > 0 ? run.target : run.threads * GUESSED_RATE_PER_THREAD;
    return (double) rate * run.share("insert");
  }

  /** Whether the most requested rows are neighbours, and stay where they are. */
  boolean hasHotRange() {
    return !isHashed() && !followsInserts() && distribution().matches("latest|hotspot|exponential");
  }

  RowKey ordered(long row) {
    int padding = (int) Math.min(Byte.MAX_VALUE, properties.count("zeropadding", 1));
    return RowKey.utf8("user" + StringUtils.leftPad(Long.toString(row), padding, '0'));
  }

  /** The rowkey of the rows that reads and updates ask for. */
  Yaml requested() {
    String distribution = distribution();
    if (properties.count("insertstart", 0) > 0 || properties.text("insertcount").isPresent()) {
      properties.note(
          "insertstart", "insertstart and insertcount are not modelled; all rows are asked for");
    }
    fields.put("row", field(distribution).from(properties.place("requestdistribution")));
    String among = "|mod(" + run.records + ")";
    return switch (distribution) {
      case "zipfian" -> key("row" + HASH + among);
      case "sequential" -> key("row" + among);
      default -> key("row");
    };
  }

  Yaml inserted() {
    long next = run.transactions ? run.records : properties.count("insertstart", 0);
    // Where requests follow the inserts, this sequence numbers the existing rows too.
    fields.put("new_row", Yaml.map("sequence", followsInserts() ? 0 : next));
    return key("new_row");
  }

  /** The mean bytes of a key. Of the numbers below n, all but 10^d have more than d digits. */
  double length() {
    double values = (double) (isHashed() ? Long.MAX_VALUE : run.records);
    double digits = (double) properties.count("zeropadding", 1);
    for (double shorter = Math.pow(10, digits); shorter < values; shorter *= 10) {
      digits += 1 - shorter / values;
    }
    return "user".length() + digits;
  }

  private Yaml field(String distribution) {
    return switch (distribution) {
      case "zipfian" ->
          Yaml.map("zipf", RANKS).comment("YCSB ranks so many, and hashes each rank to a row");
      case "sequential" -> Yaml.map("sequence", 0);
      case "latest" -> latest();
      case "hotspot" ->
          hotspot(
              properties.number("hotspotdatafraction", 0.2),
              properties.number("hotspotopnfraction", 0.8));
      case "exponential" ->
          hotspot(
                  properties.number("exponential.frac", 0.8571428571),
                  properties.number("exponential.percentile", 95) / 100)
              .guess("stands in for the exponential distribution, which is not modelled");
      default -> Yaml.map("uniform", run.records);
    };
  }

  private Yaml latest() {

    Yaml field = Yaml.map("latest", run.records).put("grows", Yaml.number(insertRate()) + "/s");
    return run.target > 0 ? field : field.guess("the rate of inserts, as there is no target");
  }

  private Yaml hotspot(double values, double requests) {
    return Yaml.map("hotspot", run.records)
        .put("hot_values", Yaml.number(values))
        .put("hot_requests", Yaml.number(requests));
  }

  private Yaml key(String number) {
    long padding = properties.count("zeropadding", 1);
    return Yaml.quoted(
            "user{"
                + number
                + (isHashed() ? HASH : "")
                + (padding > 1 ? "|pad(" + padding + ")}" : "}"))
        .from(run.place);
  }

  private boolean isHashed() {
    return properties.text("insertorder").orElse("hashed").equals("hashed");
  }
}
