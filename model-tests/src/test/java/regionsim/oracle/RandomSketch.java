package regionsim.oracle;

import static java.util.stream.Collectors.joining;
import static regionsim.oracle.Sketch.FOREVER;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.oracle.Sketch.Change;
import regionsim.oracle.Sketch.Family;
import regionsim.oracle.Sketch.Load;
import regionsim.oracle.Sketch.Question;
import regionsim.oracle.Sketch.Step;
import regionsim.oracle.Sketch.Verb;
import regionsim.scenario.Rate;

/** Draws a scenario of some tens of thousands of requests, as a user might write it. */
final class RandomSketch {
  private final Random random;
  private final double length;
  private final int puts;
  private final double rate;
  private final int population;
  private final String rowkey;
  private final List<Family> families = new ArrayList<>();
  private final Map<String, FieldDraw> fields = new TreeMap<>();
  private final List<Load> loads = new ArrayList<>();
  private final List<Sketch.Follower> followers = new ArrayList<>();
  private final List<String> shape = new ArrayList<>();

  /** The families that some put or increment writes. */
  private final Set<String> written = new TreeSet<>();

  private RandomSketch(long seed) {
    random = new Random(scrambled(seed));
    length = pick(20, 100, 600, 3600, 21_600, 172_800);
    puts = pick(10_000, 20_000, 30_000);
    rate = rounded(puts / length);
    population = pick(50, 1000, 5000, 20_000, 200_000, 1_000_000);
    rowkey = rowkey();
    for (String name : chance(0.35) ? List.of("a", "b") : List.of("a")) {
      double ttl = chance(0.2) ? part(pick(0.25, 0.5, 0.75)) : FOREVER;
      families.add(new Family(name, pick(1, 1, 1, 2, 3), ttl, chance(0.9)));
    }
  }

  static Sketch of(long seed) {
    return new RandomSketch(seed).sketch();
  }

  /** Neighbouring seeds would give {@link Random} nearly the same first numbers. */
  static long scrambled(long seed) {
    return new SplittableRandom(seed).nextLong();
  }

  private Sketch sketch() {
    defineFields();
    List<Sketch.Traced> trace = chance(0.2) ? trace() : List.of();
    if (trace.isEmpty() || chance(0.4)) {
      firstWriter();
      for (int more = pick(0, 1, 1, 2) - (trace.isEmpty() ? 0 : 1); more > 0; more--) {
        furtherWriter("w" + (loads.size() + followers.size()));
      }
    }
    boolean templated = !loads.isEmpty();
    for (int i = pick(0, 1, 1, 2); i > 0; i--) {
      String name = "r" + i;
      Step read = templated ? read(name, 1) : new Step(1, rowkey, Map.of(), get(name));
      loads.add(new Load(name, between(pick(0.05, 0.5), 1, 2000 / length), List.of(read)));
    }
    Collections.shuffle(loads, random);
    int flushes = random.nextInt(1, 7);
    int servers = random.nextInt(2, 6);
    return new Sketch(
        length,
        servers,
        rowkey,
        splits(servers * pick(1, 1, 2)),
        families,
        fields,
        loads,
        followers,
        trace,
        IntStream.rangeClosed(1, flushes).mapToObj(i -> part(i / (flushes + 1.0))).toList(),
        String.join("; ", shape));
  }

  private String rowkey() {
    List<String> usual =
        chance(0.05)
            ? UsualRowkeys.HASHING_A_RANGE
            : pick(
                UsualRowkeys.OF_THINGS,
                UsualRowkeys.OF_THINGS,
                UsualRowkeys.OF_EVENTS,
                UsualRowkeys.OF_TIME,
                UsualRowkeys.OF_TIME);
    int bucket = length > 3600 ? pick(900, 3600) : length > 100 ? pick(15, 60, 300) : pick(1, 5);
    String date = length > 86_400 ? pick("HH", "HHmm") : length > 3600 ? "mm" : "ss";
    return usual
        .get(random.nextInt(usual.size()))
        .replace("BUCKET", bucket + "000")
        .replace("DATE", date);
  }

  private void defineFields() {
    boolean loadsInOrder = !has("id") && !has("time") && chance(0.35);
    fields.put("user", loadsInOrder ? FieldDraw.sequence(0) : members(population));
    fields.put(
        "id",
        pick(FieldDraw.sequence(pick(1, 1_000_000)), FieldDraw.uuid(), FieldDraw.snowflake()));
    fields.put("item", chance(0.5) ? FieldDraw.uniform(0, 19) : FieldDraw.zipf(100, 0.99, false));
    fields.put("site", pick(FieldDraw.choice(), FieldDraw.sample()));
    fields.keySet().removeIf(name -> !has(name));
    shape.add(rowkey);
    fields.forEach((name, field) -> shape.add(name + " " + field.yaml()));
    families.stream()
        .filter(family -> Double.isFinite(family.ttl()))
        .forEach(f -> shape.add("ttl"));
  }

  private FieldDraw members(int count) {
    if (chance(0.12)) {
      return length >= 3600 && chance(0.5)
          ? FieldDraw.compounding(count, (int) Math.ceil(200_000 / length))
          : FieldDraw.growing(count, rounded(count / length));
    }
    return switch (random.nextInt(9)) {
      case 0, 1, 2 -> FieldDraw.uniform(0, count - 1);
      case 3 -> FieldDraw.uniform(count / 2, count / 2 + count - 1);
      case 4, 5 -> FieldDraw.zipf(count, pick(0.8, 0.99, 1.2), false);
      case 6 -> FieldDraw.zipf(count, 0.99, true);
      case 7 -> FieldDraw.hotspot(count);
      default -> FieldDraw.latest(Math.min(count, 1000), rounded(rate * pick(0.1, 1.0)));
    };
  }

  /** Another popularity over about the rows that the first writer makes. */
  private FieldDraw popularity(String field) {
    boolean counted = fields.getOrDefault(field, FieldDraw.uuid()).yaml().contains("sequence");
    return members(counted ? puts : population * pick(1, 1, 2));
  }

  private List<Sketch.Traced> trace() {
    RandomTrace trace = new RandomTrace(random);
    shape.add(trace.shape());
    written.add("a");
    return trace.lines(new RealKey.Maker(rowkey, fields, random), puts, length);
  }

  private void firstWriter() {
    List<Step> steps = new ArrayList<>();
    steps.add(new Step(6, rowkey, Map.of(), change(chance(0.1) ? Verb.INCREMENT : Verb.PUT)));
    if (chance(0.2)) {
      shape.add("mix");
      steps.add(write("m", pick(1, 3)));
      if (chance(0.5)) {
        steps.add(read("mixed", 1));
      }
    }
    List<Rate.Point> steady = between(0, pick(1.0, 1.0, 1.0, 0.5), rate);
    List<Rate.Point> rising =
        List.of(
            new Rate.Point(0, rounded(rate / 2)),
            new Rate.Point(part(0.6), rounded(rate * 2)),
            new Rate.Point(length, 0));
    loads.add(new Load("w0", chance(0.2) ? rising : steady, steps));
  }

  private void furtherWriter(String name) {
    if (chance(keysRepeat() ? 0.15 : 0.6) && loads.get(0).steps().size() == 1) {
      Change change = change(pick(Verb.DELETE, Verb.DELETE, Verb.PUT, Verb.INCREMENT));
      shape.add(SketchFiles.word(change.verb()) + " follows");
      followers.add(
          new Sketch.Follower(name, "w0", part(pick(0.01, 0.1, 0.4)), pick(1.0, 0.3), change));
    } else {
      // It never starts with the first, or two sequences would tie for every row.
      List<Rate.Point> when =
          between(pick(0.01, 0.25, 0.5), pick(1.0, 1.0, 0.75), rate * pick(0.2, 0.5, 0.9));
      loads.add(new Load(name, when, List.of(write(name, 1))));
    }
  }

  /** Whether a second writer can come upon the first one's keys by drawing its own. */
  private boolean keysRepeat() {
    return !rowkey.matches(".*\\{(time[}]|time\\|(invert|bytes)|random).*")
        && fields.values().stream().noneMatch(field -> field.yaml().matches("uuid|.snowflake.*"));
  }

  private Step write(String name, int weight) {
    Verb verb =
        keysRepeat()
            ? pick(Verb.PUT, Verb.PUT, Verb.INCREMENT, Verb.DELETE, Verb.DELETE)
            : Verb.PUT;
    String key = rowkey;
    String how = SketchFiles.word(verb);
    if (verb != Verb.DELETE && chance(0.15)) {
      key = chance(0.5) ? "x_" + key : key + "_x";
      how += " apart";
    } else if (chance(0.2) && !UsualRowkeys.respelt(key).equals(key)) {
      key = UsualRowkeys.respelt(key);
      how += " respelt";
    }
    Map<String, FieldDraw> own = Map.of();
    if (has("user") && chance(0.6)) {
      FieldDraw other = popularity("user");
      how += " of " + other.yaml();
      if (chance(0.5)) {
        own = Map.of("user", other);
      } else {
        fields.put("user_" + name, other);
        key = key.replace("{user", "{user_" + name);
      }
    }
    shape.add(how);
    return new Step(weight, key, own, change(verb));
  }

  private Change change(Verb verb) {
    List<String> some = some(families.stream().map(Family::name).toList());
    if (verb != Verb.DELETE) {
      written.addAll(some);
    }
    return new Change(verb, some, pick(1, 1, 2, 4), verb == Verb.PUT ? pick(20, 100, 400) : 8);
  }

  private Step read(String name, int weight) {
    List<String> by = Stream.of("user", "site", "id").filter(this::has).limit(1).toList();
    boolean onlyUser =
        by.contains("user") && Stream.of("id", "time", "item", "site").noneMatch(this::has);
    if (onlyUser || chance(0.45)) {
      if (chance(0.5) && onlyUser) {
        Question get = new Question(name, Verb.GET, readFamilies(), List.of(), FOREVER, 1);
        return ownRead(weight, get);
      }
      return new Step(weight, rowkey, Map.of(), get(name));
    }
    boolean recent = by.isEmpty() || chance(0.15);
    double last = recent || chance(0.4) ? part(pick(0.02, 0.1, 0.3)) : FOREVER;
    Verb verb = by.contains("id") && !recent ? Verb.GET : Verb.SCAN;
    double limit = verb == Verb.GET ? 1 : pick(FOREVER, 10.0, 100.0);
    List<String> known = recent ? List.of() : by;
    Question question = new Question(name, verb, familiesWith(known), known, last, limit);
    if (chance(0.25) && question.by().contains("user")) {
      return ownRead(weight, question);
    }
    describe(question, "");
    return new Step(weight, rowkey, Map.of(), question);
  }

  private Step ownRead(int weight, Question question) {
    FieldDraw own = popularity("user");
    describe(question, " of " + own.yaml());
    return new Step(weight, rowkey, Map.of("user", own), question);
  }

  private Question get(String name) {
    double last = chance(0.3) ? part(pick(0.02, 0.1, 0.3)) : FOREVER;
    Question get = new Question(name, Verb.GET, readFamilies(), List.of(), last, 1);
    describe(get, "");
    return get;
  }

  private void describe(Question read, String more) {
    shape.add(
        read.name()
            + " "
            + SketchFiles.word(read.verb())
            + (read.by().isEmpty() ? "" : " by " + read.by().get(0))
            + (Double.isFinite(read.last()) ? " last" : "")
            + (read.verb() == Verb.SCAN && Double.isFinite(read.limit()) ? " limit" : "")
            + more);
  }

  private List<String> readFamilies() {
    return some(List.copyOf(written));
  }

  /** The oracle gives a write no value of a field that its rowkey lacks, so some rowkey has it. */
  private List<String> familiesWith(List<String> fields) {
    List<String> some = readFamilies();
    boolean named =
        loads.stream()
            .flatMap(load -> load.steps().stream())
            .anyMatch(
                step ->
                    step.effect() instanceof Change change
                        && change.verb() != Verb.DELETE
                        && !Collections.disjoint(change.families(), some)
                        && fields.stream()
                            .noneMatch(field -> step.rowkey().contains("{" + field + "_")));
    return named || fields.isEmpty() || loads.isEmpty() ? some : List.copyOf(written);
  }

  /** By HexStringSplit where that suits, and else at the starts of evenly spaced real keys. */
  private String splits(int regions) {
    if (rowkey.matches("\\{[^{]*\\|md5[|}].*") && chance(0.7)) {
      return "{algorithm: HexStringSplit, regions: " + regions + "}";
    }
    RealKey.Maker maker = new RealKey.Maker(rowkey, fields, random);
    List<String> keys =
        IntStream.range(0, 200)
            .mapToObj(i -> maker.next(i * (puts / 200L), i * length / 200).bytes())
            .sorted()
            .toList();
    int kept = pick(2, 12, 40);
    return IntStream.range(1, regions)
        .mapToObj(i -> keys.get(i * keys.size() / regions))
        .map(key -> SketchFiles.escaped(key.substring(0, Math.min(kept, key.length()))))
        .distinct()
        .collect(joining("', '", "['", "']"));
  }

  private List<Rate.Point> between(double from, double to, double perSecond) {
    return List.of(new Rate.Point(part(from), rounded(perSecond)), new Rate.Point(part(to), 0));
  }

  /** A share of the load's length, in whole seconds unless that makes it nothing. */
  private double part(double share) {
    double seconds = share * length;
    return seconds < 1 ? Math.rint(seconds * 1000) / 1000 : Math.rint(seconds);
  }

  private static double rounded(double number) {
    return BigDecimal.valueOf(number).round(new MathContext(3)).doubleValue();
  }

  private boolean has(String source) {
    return rowkey.contains("{" + source);
  }

  private List<String> some(List<String> all) {
    return chance(0.5) ? all : List.of(all.get(random.nextInt(all.size())));
  }

  private boolean chance(double share) {
    return random.nextDouble() < share;
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
