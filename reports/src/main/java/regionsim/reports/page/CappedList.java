package regionsim.reports.page;

import java.util.List;
import regionsim.reports.findings.Fact;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/**
 * The part of a list that a page has room for.
 *
 * @param leftOut a sentence that says how many more there are, if there are any
 */
public record CappedList<T>(List<T> shown, List<String> leftOut) {
  /** The usual cap on a table's rows. With the cap on a row's length, it bounds a page's size. */
  private static final int MOST = 100;

  private static final int LONGEST_TEXT = 600;

  public static <T> CappedList<T> of(List<T> all) {
    return of(all, MOST);
  }

  public static CappedList<String> sentences(List<String> all) {
    return of(all.stream().map(CappedList::brief).toList());
  }

  public static CappedList<Fact> facts(List<Fact> all) {
    return facts(all, MOST);
  }

  public static CappedList<Fact> facts(List<Fact> all, int most) {
    return of(
        all.stream()
            .map(fact -> new Fact(Words.brief(fact.name(), 80), brief(fact.value())))
            .toList(),
        most);
  }

  public static String brief(String text) {
    return Words.brief(text, LONGEST_TEXT);
  }

  public static <T> CappedList<T> of(List<T> all, int most) {
    return all.size() <= most
        ? new CappedList<>(all, List.of())
        : new CappedList<>(
            all.subList(0, most),
            List.of("This page leaves out " + Units.count(all.size() - most) + " more."));
  }

  boolean any() {
    return !shown.isEmpty();
  }
}
