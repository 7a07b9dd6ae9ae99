package regionsim.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What a command printed, and its exit status. */
record Outcome(int status, String out, String err) {
  static Outcome of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
    int status = Main.execute(new PrintWriter(out), new PrintWriter(err), words);
    return new Outcome(status, out.toString(), err.toString());
  }
}
