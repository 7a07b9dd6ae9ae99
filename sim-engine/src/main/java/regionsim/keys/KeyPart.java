package regionsim.keys;

import java.util.ArrayList;
import java.util.List;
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
