package regionsim.imports.ycsb;

import regionsim.imports.yaml.Yaml;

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

  /** Whether requests chase the end of a growing table, so that no insert may leave a gap. */
  boolean followsInserts() {
    return run.transactions && distribution().equals("latest") && insertRate() > 0;
  }

  /** Rows a second; a guess if there is no target. */
  double insertRate() {
    long rate = run.target > 0 ? run.target : run.threads * GUESSED_RATE_PER_THREAD;
    return (double) rate * run.share("insert");
  }

  /** The rowkey of {@code ycsb load}, which writes each row once. */
  Yaml loaded() {
    fields.put(
        "loaded_row",
        Yaml.map("sequence", run.transactions ? 0 : properties.count("insertstart", 0)));
    return key("loaded_row");
  }

  /** The rowkey of inserts, which go on where the load has ended. */
  Yaml inserted() {
    if (!run.transactions) {
      return loaded();
    }
    fields.put("new_row", Yaml.map("sequence", run.records));
    return key("new_row");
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
    // YCSB draws again if the row is not yet inserted; here it wraps round to a loaded one.
    return switch (distribution) {
      case "zipfian" -> key("row" + HASH + "|mod(" + zipfianRows() + ")" + among);
      case "sequential" -> key("row" + among);
      default -> key("row");
    };
  }

  /** CoreWorkload leaves room for twice the expected inserts, and includes both ends. */
  private long zipfianRows() {
    return run.records
        + (int) ((double) run.operations * properties.number("insertproportion", 0) * 2)
        + 1;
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
    Yaml field = Yaml.map("latest", run.records);
    if (!followsInserts()) {
      return field.put("grows", "1e-9/s").comment("nothing is inserted");
    }
    field.put("grows", Yaml.number(insertRate()) + "/s");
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
