package regionsim.scenarios.values;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.YamlValue;

/** The rules for the names that a scenario gives to things. */
public final class NameRules {
  private static final int MAX_LENGTH = 200;
  private static final String LETTER = "_\\p{IsAlphabetic}\\p{IsDigit}";
  private static final Pattern TABLE =
      Pattern.compile("([%1$s]+:)?[%1$s][-.%1$s]*".formatted(LETTER));
  private static final Pattern FAMILY = Pattern.compile("[^.:/\\\\\\p{Cc}][^:/\\\\\\p{Cc}]*");

  private NameRules() {}

  public static String printable(String name) {
    if (name.isBlank()
        || name.length() > MAX_LENGTH
        || name.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          "a name is one line of 1 to " + MAX_LENGTH + " printable characters");
    }
    return name;
  }

  public static String lowerCase(Enum<?> word) {
    return word.name().toLowerCase(Locale.ROOT);
  }

  public static void checkPrintable(YamlValue entry) {
    entry.parseName(NameRules::printable);
  }

  public static void checkTable(YamlValue table) {
    checkPrintable(table);
    if (!TABLE.matcher(table.name()).matches()) {
      table.error(
          "HBase allows letters, digits, _ - and . in a table's name, after an optional 'namespace:'");
    }
  }

  public static void checkFamily(YamlValue family) {
    if (!FAMILY.matcher(family.name()).matches()
        || family.name().getBytes(StandardCharsets.UTF_8).length > Byte.MAX_VALUE) {
      family.error("HBase allows a family's name 1 to 127 bytes, without : / \\ or a leading dot");
    }
  }
}
