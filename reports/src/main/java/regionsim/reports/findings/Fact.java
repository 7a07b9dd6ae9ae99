package regionsim.reports.findings;

import regionsim.studies.text.Words;

/** A named value, ready to show. */
public record Fact(String name, String value) {
  public Fact {
    name = Words.printable(name);
    value = Words.printable(value);
  }
}
