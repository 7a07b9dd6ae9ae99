package regionsim.studies.runs;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The user's input is at fault, and not regionsim. The message has a line for each problem. */
public class RefusedInputException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MAX_LENGTH = 600;
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}&&[^ ]]");

  protected RefusedInputException(String message) {
    super(message);
  }

  /** The place is a file, perhaps with a line, or an option. */
  public RefusedInputException(String place, String problem) {
    this(line(place, problem));
  }

  public static String line(String place, String problem) {
    return printable(place) + ": " + printable(problem);
  }

  /** Messages quote the input, which must not steer or flood a terminal. */
  public static String printable(String text) {
    String brief = StringUtils.abbreviateMiddle(text, "...", MAX_LENGTH);
    return INVISIBLE.matcher(brief).replaceAll(c -> "<U+%04X>".formatted(c.group().codePointAt(0)));
  }
}
