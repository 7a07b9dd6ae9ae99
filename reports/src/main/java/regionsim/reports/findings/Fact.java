package regionsim.reports.findings;

import regionsim.reports.text.Names;

/** A named value, ready to show. */
public record Fact(String name, String value) {
  public Fact {
    name = Names.printable(name);
    value = Names.printable(value);
  }
}
