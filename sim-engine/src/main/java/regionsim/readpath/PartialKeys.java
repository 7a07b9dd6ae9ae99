package regionsim.readpath;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.client.RequestSource;
import regionsim.clock.Horizon;
import regionsim.keys.Field;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.TraceKeys;
import regionsim.keys.rows.RowModel;
import regionsim.reads.QueryPlan;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;

/**
 * Models of some of the parts or fields of rowkeys, from which the groups of rows that a scan steps
 * over and returns are made. They are kept, as each takes a while to build.
 */
final class PartialKeys {
  /** Hardly any key goes on with bytes as high as these. */
  private static final String BEYOND = String.valueOf((char) 0xff).repeat(8);

  private final TableRows table;
  private final Scenario scenario;
  private final Read read;
  private final Map<Model, RowModel> rows = new HashMap<>();
  private final Map<Model, RangeKeys> ranges = new HashMap<>();
  private final Map<KeyScheme, List<KeyPart>> parts = new HashMap<>();

  private record Model(KeyTemplate template, RequestSource paced) {}

  PartialKeys(TableRows table, Scenario scenario, Read read) {
    this.table = table;
    this.scenario = scenario;
    this.read = read;
  }

  /** The rows in a plan's key ranges: those whose keys have the same bytes in the known places. */
  RowGroups inRanges(Target target, QueryPlan plan, boolean rising) {
    List<KeyPart> own = partsOf(target.rowkey, target.paced);
    int bound = plan.bounded().map(part -> indexOf(own, part)).orElse(-1);
    int used =
        1 + plan.known().stream().mapToInt(part -> indexOf(own, part)).reduce(bound, Math::max);
    List<Integer> places =
        IntStream.range(0, used)
            .filter(i -> own.get(i).isLiteral() || indexOf(plan.known(), own.get(i)) >= 0)
            .boxed()
            .toList();
    List<RowGroups.Member> members = new ArrayList<>();
    for (int writer : table.involved) {
      RequestSource source = table.writers.get(writer);
      if (source.isDelete()) {
        continue;
      }
      List<KeyPart> theirs = partsOf(source.rowkey, source);
      if (source.rowkey instanceof TraceKeys && used > 0) {
        if (bound < 0 && places.size() == used) {
          members.add(traced(writer, own.subList(used, own.size())));
        }
      } else if (bound < 0 || boundsAlike(own, theirs, bound, plan)) {
        inRanges(writer, own, places, plan).ifPresent(members::add);
      }
    }
    RowModel asked =
        plan.known().isEmpty()
            ? null
            : rows(
                KeyPart.template(places.stream().map(own::get).toList(), "", own),
                target.rowkey,
                target.paced,
                read.fields());
    return new RowGroups(table, target, asked, members, rising);
  }

  /** A writer's rows that can have the bytes of the target's key in some of its places. */
  private Optional<RowGroups.Member> inRanges(
      int writer, List<KeyPart> own, List<Integer> places, QueryPlan plan) {
    RequestSource source = table.writers.get(writer);
    List<KeyPart> theirs = partsOf(source.rowkey, source);
    boolean reaches = places.stream().allMatch(i -> i < theirs.size());
    if (plan.known().isEmpty()) {
      boolean same =
          reaches && places.stream().allMatch(i -> theirs.get(i).text().equals(own.get(i).text()));
      return same ? Optional.of(new RowGroups.Whole(writer)) : Optional.empty();
    }
    boolean aligned =
        reaches
            && places.stream().allMatch(i -> theirs.get(i).isLiteral() == own.get(i).isLiteral());
    List<KeyPart> known =
        aligned
            ? places.stream().map(theirs::get).toList()
            : likeKnown(theirs, plan, own.get(places.get(places.size() - 1)).isLiteral());
    List<KeyPart> rest = theirs.stream().filter(part -> !known.contains(part)).toList();
    return known.isEmpty()
        ? Optional.empty()
        : Optional.of(member(writer, KeyPart.template(known, "", theirs), true, rest));
  }

  /**
   * A run of values bounds only keys that print them in the same way. Behind known parts, whose
   * bytes are compared, literal bytes may be in other places.
   */
  private static boolean boundsAlike(
      List<KeyPart> own, List<KeyPart> theirs, int bound, QueryPlan plan) {
    long before = own.stream().limit(bound).filter(part -> !part.isLiteral()).count();
    Stream<KeyPart> from =
        plan.known().isEmpty()
            ? theirs.stream().skip(bound)
            : theirs.stream().filter(part -> !part.isLiteral()).skip(before);
    return from.limit(1).anyMatch(part -> filters(part).equals(filters(own.get(bound))));
  }

  /** {@code unknown} are the parts of the asked key after those that the caller knows. */
  private static RowGroups.Member traced(int writer, List<KeyPart> unknown) {
    String literal =
        !unknown.isEmpty() && unknown.get(0).isLiteral()
            ? RowKey.parse(unknown.get(0).text()).toChars()
            : "";
    boolean whole = unknown.stream().allMatch(KeyPart::isLiteral);
    return new RowGroups.Traced(writer, literal, literal + (whole ? "\0" : BEYOND));
  }

  /** The start of a key that has literal bytes in other places, up to as many known parts. */
  private static List<KeyPart> likeKnown(List<KeyPart> key, QueryPlan plan, boolean endsInLiteral) {
    int parts = 0;
    for (int i = 0; i < key.size(); i++) {
      if (!key.get(i).isLiteral() && ++parts == plan.known().size()) {
        boolean more = endsInLiteral && i + 1 < key.size() && key.get(i + 1).isLiteral();
        return key.subList(0, more ? i + 2 : i + 1);
      }
    }
    return List.of();
  }

  /** The rows of some writers that have the asked values of the fields, wherever they lie. */
  RowGroups matching(Target target, List<String> fields, List<Integer> writers, boolean rising) {

    List<RowGroups.Member> members = new ArrayList<>();
    for (int writer : table.involved) {
      RequestSource source = table.writers.get(writer);
      List<String> named = writers.contains(writer) ? fields : inPlaceOf(fields, target, source);
      if (named.isEmpty() && !writers.contains(writer)) {
        continue;
      }
      List<KeyPart> theirs = partsOf(source.rowkey, source);
      boolean inKey =
          named.stream()
              .allMatch(
                  name ->
                      theirs.stream()
                          .anyMatch(part -> part.injective() && part.sources().contains(name)));
      List<KeyPart> rest =
          theirs.stream().filter(part -> !named.containsAll(part.sources())).toList();
      if (fields.isEmpty()) {
        members.add(new RowGroups.Whole(writer));
      } else if (source.rowkey instanceof KeyTemplate && defines(source.rowkey, named)) {
        members.add(member(writer, template(named), inKey, inKey ? rest : List.of()));
      }
    }
    RowModel asked =
        fields.isEmpty()
            ? null
            : rows(template(fields), target.rowkey, target.paced, read.fields());
    return new RowGroups(table, target, asked, members, rising);
  }

  private static String template(List<String> fields) {
    return fields.stream().map(name -> "{" + name + "}").collect(Collectors.joining("_"));
  }

  /**
   * The fields that a writer's key has where the target's has these; none if the keys differ in
   * their layout. A filter sees the bytes of a key, and not the names of the fields that made it.
   */
  private List<String> inPlaceOf(List<String> fields, Target target, RequestSource writer) {
    if (writer.isDelete() || !(writer.rowkey instanceof KeyTemplate)) {
      return List.of();
    }
    List<KeyPart> own = partsOf(target.rowkey, target.paced);
    List<KeyPart> theirs = partsOf(writer.rowkey, writer);
    Map<String, String> names = new HashMap<>();
    for (int i = 0; i < own.size() && own.size() == theirs.size(); i++) {
      KeyPart part = own.get(i);
      KeyPart other = theirs.get(i);
      if ((part.isLiteral() || other.isLiteral()) && !part.text().equals(other.text())) {
        return List.of();
      }
      if (part.sources().size() == 1 && other.sources().size() == 1 && other.injective()) {
        names.put(part.sources().get(0), other.sources().get(0));
      }
    }
    return names.keySet().containsAll(fields)
        ? fields.stream().map(names::get).toList()
        : List.of();
  }

  /** Whether a request under the rowkey has a value for each of the fields. */
  private boolean defines(KeyScheme rowkey, List<String> fields) {
    return fields.stream()
        .allMatch(
            name ->
                name.equals(Read.TIME)
                    || rowkey.fields().containsKey(name)
                    || scenario.fields().containsKey(name));
  }

  /** How a template's requests repeat themselves, at the pace of a source. */
  RangeKeys keys(KeyTemplate template, RequestSource paced) {
    return ranges.computeIfAbsent(
        new Model(template, paced),
        unused ->
            template
                .source(paced.callers.keyCurve(), scenario.startMillis(), scenario.duration())
                .in(KeyRange.ALL));
  }

  private RowGroups.Member member(int writer, String values, boolean inKey, List<KeyPart> rest) {
    RequestSource source = table.writers.get(writer);
    // A hash of fields that the key also shows tells no more rows apart.
    List<String> shown =
        partsOf(source.rowkey, source).stream()
            .filter(part -> part.sources().size() == 1 && part.injective())
            .map(part -> part.sources().get(0))
            .toList();
    List<KeyPart> varying =
        rest.stream()
            .filter(part -> !part.isLiteral())
            .filter(part -> part.sources().size() == 1 || !shown.containsAll(part.sources()))
            .toList();
    String text = KeyPart.template(varying, "_", partsOf(source.rowkey, source));
    KeyTemplate others = varying.isEmpty() ? null : template(text, source.rowkey, Map.of());
    return new RowGroups.Drawn(
        writer,
        rows(values, source.rowkey, source, Map.of()),
        inKey,
        others,
        others == null ? null : keys(others, source));
  }

  private RowModel rows(
      String text, KeyScheme rowkey, RequestSource paced, Map<String, Field> own) {
    return rows.computeIfAbsent(
        new Model(template(text, rowkey, own), paced),
        model ->
            model.template.rows(
                paced.callers.keyCurve(), scenario.startMillis(), scenario.duration()));
  }

  private KeyTemplate template(String text, KeyScheme rowkey, Map<String, Field> own) {
    Map<String, Field> fields = new HashMap<>(scenario.fields());
    fields.putAll(own);
    fields.putAll(rowkey.fields());
    return KeyTemplate.parse(text, fields);
  }

  private List<KeyPart> partsOf(KeyScheme rowkey, RequestSource paced) {
    return parts.computeIfAbsent(
        rowkey,
        unused -> rowkey.parts(paced.callers.keyCurve(), scenario.startMillis(), Horizon.after(0)));
  }

  private static int indexOf(List<KeyPart> parts, KeyPart part) {
    return parts.stream().map(KeyPart::text).toList().indexOf(part.text());
  }

  private static String filters(KeyPart part) {
    return part.text().replaceFirst("^\\{[^|}]*", "");
  }
}
