package regionsim.keys.template;

import java.util.List;
import java.util.stream.Stream;

/** A name with its arguments, such as {@code pad(8)}, and a correct example for messages. */
record FilterCall(String name, List<String> arguments, String example) {
  static FilterCall parse(String text) {
    int open = text.indexOf('(');
    if (open < 0) {
      return new FilterCall(text.strip(), List.of(), "");
    }
    String inside = text.substring(open + 1).strip();
    if (!inside.endsWith(")")) {
      throw new IllegalArgumentException(
          "'" + text.strip() + "' has to end with ')'; put '|' between filters");
    }
    inside = inside.substring(0, inside.length() - 1);
    List<String> arguments =
        inside.isBlank() ? List.of() : Stream.of(inside.split(",", -1)).map(String::strip).toList();
    return new FilterCall(text.substring(0, open).strip(), arguments, "");
  }

  /** Checks that there are as many arguments as in the example; those after '[' are optional. */
  FilterCall like(String usage) {
    String full = usage.replace("[", "").replace("]", "");
    int most = parse(full).arguments.size();
    int least = usage.contains("[") ? most - 1 : most;
    FilterCall call = new FilterCall(name, arguments, full);
    if (arguments.size() < least || arguments.size() > most) {
      throw call.error(most == 0 ? "takes no arguments" : "has the wrong number of arguments");
    }
    return call;
  }

  /** The first argument, in decimal or after {@code 0x} in hex. */
  long number(long least, long most) {
    String text = arguments.get(0);
    String expected = "needs a whole number from " + least + " to " + most + ", not '" + text + "'";
    try {
      long number =
          text.startsWith("0x") ? Long.parseLong(text.substring(2), 16) : Long.parseLong(text);
      if (number < least || number > most) {
        throw error(expected);
      }
      return number;
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(error(expected).getMessage(), e);
    }
  }

  IllegalArgumentException error(String cause) {
    return new IllegalArgumentException(name + " " + cause + "; write it like " + example);
  }
}
