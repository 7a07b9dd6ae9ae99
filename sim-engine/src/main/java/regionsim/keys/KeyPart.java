package regionsim.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.keys.model.PartAnalysis;
import regionsim.keys.model.RequestValues;
import regionsim.keys.template.Filter;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.TemplateParser;

/**
 * One part of a rowkey: literal bytes, or a pair of braces.
 *
 * @param text the part as the template has it; literal bytes as HBase prints them
 * @param sources the fields that it depends on, {@code time}, and the salts random, random#2, ...
 * @param order how the bytes move as the source rises, among values of one length and sign
 * @param injective whether different values of the sources give different bytes; true of a hash
 *     that is wide enough to lose fewer than one in a thousand
 * @param distinct about how many values it takes in the run, with a growing field as at time zero
 * @param fixedWidth whether all its values have one length
 * @param negativeRemainder whether it can print a remainder below zero
 */
public record KeyPart(
    String text,
    List<String> sources,
    Order order,
    boolean injective,
    double distinct,
    boolean fixedWidth,
    boolean negativeRemainder) {

  private static final Pattern REST = Pattern.compile("\\{\\s*rest\\s*\\|");

  /** What a part does to the order of its source. */
  public enum Order {
    CONSTANT,
    RISING,
    FALLING,
    SCRAMBLED
  }

  public boolean isLiteral() {
    return sources.isEmpty();
  }

  public boolean dependsOnTime() {
    return sources.contains(TemplateParser.TIME);
  }

  public boolean hasRandomSalt() {
    return sources.stream().anyMatch(TemplateParser::isSalt);
  }

  /**
   * A template of some of a key's parts. If the last hashes the {@code rest}, it names those parts.
   */
  public static String template(List<KeyPart> some, String between, List<KeyPart> key) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < some.size(); i++) {
      KeyPart part = some.get(i);
      Matcher rest = REST.matcher(part.text);
      if (part.isLiteral()) {
        texts.add(part.text.replace("{", "\\x7B").replace("}", "\\x7D").replace(")", "\\x29"));
      } else if (rest.lookingAt()
          && !part.sources.contains("rest")
          && some.stream().skip(i + 1L).allMatch(KeyPart::isLiteral)) {
        texts.add(
            "{(" + template(part.hashedIn(key), "", key) + ")|" + part.text.substring(rest.end()));
      } else {
        texts.add(part.text);
      }
    }
    return String.join(between, texts);
  }

  /** The parts after it, up to the last that its hash reaches. */
  private List<KeyPart> hashedIn(List<KeyPart> key) {
    int from = key.indexOf(this) + 1;
    int to = key.size();
    while (to > from + 1 && !sources.containsAll(key.get(to - 1).sources)) {
      to--;
    }
    return key.subList(from, to);
  }

  static List<KeyPart> of(ParsedTemplate layout, RequestValues requests) {
    List<KeyPart> parts = new ArrayList<>();
    addLiteral(layout.prefix(), parts);
    for (Part part : layout.parts()) {
      PartAnalysis analysis = new PartAnalysis(part, requests);
      parts.add(
          new KeyPart(
              part.text(),
              part.names(),
              order(part, analysis),
              analysis.isInjective(),
              analysis.distinct(),
              analysis.hasFixedWidth(),
              analysis.hasNegativeRemainder()));
      addLiteral(part.suffix(), parts);
    }
    return List.copyOf(parts);
  }

  private static Order order(Part part, PartAnalysis analysis) {
    boolean rises = analysis.moves(1);
    boolean falls = analysis.moves(-1);
    if (rises == falls) {
      return rises || part.chain().has(Filter::hashes) ? Order.SCRAMBLED : Order.CONSTANT;
    }
    return rises ? Order.RISING : Order.FALLING;
  }

  private static void addLiteral(String bytes, List<KeyPart> parts) {
    if (!bytes.isEmpty()) {
      String text = RowKey.ofChars(bytes).toString();
      parts.add(new KeyPart(text, List.of(), Order.CONSTANT, true, 1, true, false));
    }
  }
}
