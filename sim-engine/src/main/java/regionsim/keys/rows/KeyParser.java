package regionsim.keys.rows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.model.RequestValues;
import regionsim.keys.template.Filter;
import regionsim.keys.template.FilterChain;
import regionsim.keys.template.Form;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;
import regionsim.keys.template.PartValue;
import regionsim.keys.template.TemplateParser;
import regionsim.numeric.Bisection;

/**
 * Finds values under which a template gives a key that came from another template, or from a trace.
 * It cuts the key into the template's parts, guesses at each variable, and keeps a guess only if
 * the real filters turn it into the same bytes.
 */
final class KeyParser {
  private static final int SAMPLES = 256;

  /** Once so many of a model's keys have failed and none has fitted, only some are tried. */
  private static final int STRANGER_AFTER = 2048;

  private static final int TRIED_OF_STRANGER = 64;
  private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

  private final ParsedTemplate layout;
  private final List<ShownVariable> variables;
  private final List<Part> narrowGroups;

  /** The lengths that each part can have, without the literal bytes after it. */
  private final BitSet[] widths;

  /** By part: the bytes that it can hold. */
  private final BitSet[] alphabets;

  /** How many keys of each model have been asked about; -1 once one has fitted. */
  private final Map<RowModel, Long> failures = new HashMap<>();

  /** By variable: where its parts stand in the template; -1 for one inside a hash of several. */
  private final int[][] places;

  /** By part: its filters up to the last narrow step, if there is a hash among those. */
  private final FilterChain[] narrowHashes;

  KeyParser(
      ParsedTemplate layout,
      List<ShownVariable> variables,
      List<Part> narrowGroups,
      RequestValues requests) {
    this.layout = layout;
    this.variables = variables;
    this.narrowGroups = narrowGroups;
    widths = layout.parts().stream().map(part -> widths(part, requests)).toArray(BitSet[]::new);
    alphabets =
        layout.parts().stream().map(part -> alphabet(part, requests)).toArray(BitSet[]::new);
    places =
        variables.stream()
            .map(variable -> variable.parts.stream().mapToInt(layout.parts()::indexOf).toArray())
            .toArray(int[][]::new);
    narrowHashes =
        layout.parts().stream()
            .map(part -> ShownVariable.lossy(part, requests))
            .toArray(FilterChain[]::new);
  }

  /** Restricts the hits to the requests that give the row's key, and says whether any can. */
  boolean restrict(TemplateHits hits, Row row) {
    long failed = failures.getOrDefault(row.model(), 0L);
    boolean fits =
        (failed < STRANGER_AFTER || failed % TRIED_OF_STRANGER == 0)
            && row.key().startsWith(layout.prefix())
            && new Attempt(row, hits).cut(0, layout.prefix().length());
    failures.put(row.model(), fits || failed < 0 ? -1 : failed + 1);
    return fits;
  }

  /** The digits of its form, a sign, and whatever fills or separates them. */
  private static BitSet alphabet(Part part, RequestValues requests) {
    BitSet bytes = new BitSet();
    (part.output().form().alphabet() + "-" + part.render(requests.draw(0, new SplittableRandom(0))))
        .chars()
        .forEach(bytes::set);
    return bytes;
  }

  /** A part whose length varies may have any up to its greatest. */
  private static BitSet widths(Part part, RequestValues requests) {
    BitSet widths = new BitSet();
    SplittableRandom random = new SplittableRandom(0);
    for (int i = 0; i < SAMPLES; i++) {
      // The ordinals double, so that a rising number gets longer if it can.
      widths.set(
          part.render(requests.draw((1L << (i % 48)) - 1, random)).length()
              - part.suffix().length());
    }
    boolean plain =
        part.output().form() == Form.NUMBER
            || part.output().form() == Form.TEXT
            || part.chain().filters().isEmpty();
    boolean timed =
        part.names().equals(List.of(TemplateParser.TIME)) && !part.chain().has(Filter::hashes);
    if (widths.cardinality() > 1 || (plain && !timed)) {
      widths.set(1, part.output().width() + 1);
    }
    return widths;
  }

  /** The search for one key. */
  private final class Attempt {
    private final Row row;
    private final TemplateHits hits;
    private final String key;

    /** Each part's bytes, with the literal ones after it. */
    private final String[] pieces = new String[widths.length];

    private final Map<String, PartValue> values = new HashMap<>();
    private @Nullable Set<PartValue> hints;

    Attempt(Row row, TemplateHits hits) {
      this.row = row;
      this.hits = hits;
      key = row.key();
    }

    boolean cut(int part, int from) {
      if (part == pieces.length) {
        return from == key.length() && assign(0);
      }
      Part next = layout.parts().get(part);
      int longest = 0;
      while (from + longest < key.length() && alphabets[part].get(key.charAt(from + longest))) {
        longest++;
      }
      for (int width = widths[part].nextSetBit(0);
          width >= 0 && width <= longest;
          width = widths[part].nextSetBit(width + 1)) {
        if (key.startsWith(next.suffix(), from + width)) {
          int end = from + width + next.suffix().length();
          pieces[part] = key.substring(from, end);
          if (cut(part + 1, end)) {
            return true;
          }
        }
      }
      return false;
    }

    /** Finds a value for this variable and each after it, and on success restricts the hits. */
    private boolean assign(int index) {
      if (index == variables.size()) {
        return groupsFit();
      }
      ShownVariable variable = variables.get(index);
      String printed = printed(index);
      for (PartValue guess : guesses(index, printed)) {
        values.put(variable.name, guess);
        if (variable.canBe(guess) && fits(index) && assign(index + 1)) {
          variable.restrict(hits, guess);
          return true;
        }
      }
      values.remove(variable.name);
      boolean unknown =
          variable.parts.isEmpty()
              || (printed != null
                  && variable.isOnlyHashed()
                  && Arrays.stream(places[index]).allMatch(this::isHashOutput));
      if (unknown && assign(index + 1)) {
        if (printed != null && !variable.parts.isEmpty()) {
          variable.restrict(hits, printed);
        }
        return true;
      }
      return false;
    }

    /** The bytes of all the variable's parts; null if some are hidden in a hash of several. */
    private @Nullable String printed(int variable) {
      StringBuilder bytes = new StringBuilder();
      for (int place : places[variable]) {
        if (place < 0) {
          return null;
        }
        bytes.append(pieces[place]);
      }
      return bytes.toString();
    }

    private boolean fits(int variable) {
      for (int place : places[variable]) {
        if (place >= 0 && !renders(place)) {
          return false;
        }
      }
      return true;
    }

    /** A narrow hash of values that the key does not show is left to chance. */
    private boolean groupsFit() {
      for (int place = 0; place < pieces.length; place++) {
        Part part = layout.parts().get(place);
        boolean known = values.keySet().containsAll(part.names());
        boolean byChance =
            narrowGroups.contains(part)
                && !variables.stream()
                    .allMatch(
                        variable -> variable.isWhole() || !part.names().contains(variable.name));
        if (part.source() instanceof PartSource.Group && !byChance && !(known && renders(place))) {
          return false;
        }
      }
      return true;
    }

    private boolean renders(int place) {
      return layout
          .parts()
          .get(place)
          .render(name -> Objects.requireNonNull(values.get(name)))
          .equals(pieces[place]);
    }

    /** Whether some output of the part's narrow hash gives its bytes. */
    private boolean isHashOutput(int place) {
      Part part = layout.parts().get(place);
      List<Filter> narrow = narrowHashes[place].filters();
      Filter last = narrow.get(narrow.size() - 1);
      String bytes = pieces[place].substring(0, pieces[place].length() - part.suffix().length());
      if (last.shape().form() != Form.NUMBER) {
        return bytes.chars().allMatch(digit -> part.output().form().alphabet().indexOf(digit) >= 0);
      }
      FilterChain rest =
          new FilterChain(
              part.chain().filters().subList(narrow.size(), part.chain().filters().size()));
      boolean bounded = last.kind() == Filter.Kind.WRAP || last.hashes();
      return Stream.concat(hints().stream(), numbersIn(bytes).stream())
          .anyMatch(
              output ->
                  output.string() == null
                      && (!bounded
                          || (output.integer() >= last.low() && output.integer() <= last.high()))
                      && rest.apply(output).text().equals(bytes));
    }

    private Set<PartValue> guesses(int index, @Nullable String printed) {
      ShownVariable variable = variables.get(index);
      Set<PartValue> guesses = new LinkedHashSet<>();
      if (variable.parts.isEmpty()) {
        return guesses;
      }
      PartValue held = printed == null ? null : variable.heldValue(printed);
      if (held != null) {
        return Set.of(held);
      }
      boolean numbers = variable.parts.get(0).input().form() == Form.NUMBER;
      hints().stream().filter(hint -> numbers == (hint.string() == null)).forEach(guesses::add);
      for (int place : places[index]) {
        if (place >= 0 && numbers) {
          Part part = layout.parts().get(place);
          numbersIn(pieces[place].substring(0, pieces[place].length() - part.suffix().length()))
              .forEach(number -> guesses.add(inputOf(part, number.integer())));
        }
      }
      boolean hidden =
          variable.isWhole()
              && variable.parts.stream().allMatch(part -> part.chain().has(Filter::hashes));
      PartValue found =
          hidden && printed != null && row.isRecorded() ? variable.search(printed) : null;
      if (found == null && printed != null && row.isRecorded()) {
        found = variable.recordedValue(printed);
      }
      if (found != null) {
        guesses.add(found);
      }
      return guesses;
    }

    /** The row's own values, as text and as the numbers in that text. */
    private Set<PartValue> hints() {
      if (hints == null) {
        hints = new LinkedHashSet<>();
        for (PartValue value : row.values()) {
          hints.add(value);
          hints.add(PartValue.of(value.text()));
          if (value.string() != null) {
            hints.addAll(
                DIGITS
                    .matcher(value.text())
                    .results()
                    .map(digits -> PartValue.of(Long.parseLong(digits.group())))
                    .toList());
          }
        }
      }
      return hints;
    }
  }

  /**
   * The numbers that some bytes could stand for: in decimal either way round, in hex, or in binary.
   */
  private static List<PartValue> numbersIn(String bytes) {
    List<PartValue> numbers = new ArrayList<>();
    numbers.add(PartValue.of(PartValue.of(bytes).number()));
    numbers.add(PartValue.of(PartValue.of(new StringBuilder(bytes).reverse().toString()).number()));
    if (bytes.length() <= 2 * Long.BYTES && bytes.chars().allMatch(HexFormat::isHexDigit)) {
      numbers.add(PartValue.of(HexFormat.fromHexDigitsToLong(bytes)));
    }
    if (bytes.length() <= Long.BYTES) {
      long binary = new BigInteger(1, PartValue.of(bytes).bytes()).longValue();
      numbers.add(PartValue.of(binary));
      numbers.add(PartValue.of(binary ^ (1L << (Byte.SIZE * bytes.length() - 1))));
    }
    return numbers;
  }

  /**
   * The input for which a part's leading arithmetic, such as {@code div} or {@code invert}, gives a
   * number.
   */
  private static PartValue inputOf(Part part, long output) {
    FilterChain arithmetic =
        part.chain().orderKeeping().before(filter -> filter.shape().form() != Form.NUMBER);
    if (arithmetic.filters().isEmpty()) {
      return PartValue.of(output);
    }
    LongUnaryOperator result = input -> arithmetic.apply(PartValue.of(input)).number();
    boolean rises = result.applyAsLong(0) <= result.applyAsLong(Long.MAX_VALUE);
    return PartValue.of(
        Bisection.first(
            0,
            Long.MAX_VALUE,
            input ->
                rises ? result.applyAsLong(input) >= output : result.applyAsLong(input) <= output));
  }
}
