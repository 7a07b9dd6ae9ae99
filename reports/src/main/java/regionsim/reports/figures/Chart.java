package regionsim.reports.figures;

import regionsim.reports.chart.Picture;
import regionsim.studies.text.Words;

/**
 * A picture, and where it goes.
 *
 * @param name the name of its files, in ASCII letters, digits and hyphens
 * @param caption sentences that say how to read it
 */
public record Chart(String name, Topic topic, String caption, Picture picture) {
  /** The part of a report that shows it. */
  public enum Topic {
    LATENCY,
    READS,
    KEYS,
    SERVERS,
    SPIKE,
    /** A spike after the worst of its cause. Its chart is only in the page, and has no files. */
    FURTHER_SPIKE,
    CLUSTER,
    /** A chart that repeats others, and so is left out of the page. */
    FILE_ONLY
  }

  public boolean hasFiles() {
    return topic != Topic.FURTHER_SPIKE;
  }

  static String hyphenated(Enum<?> value) {
    return Words.of(value).replace('_', '-');
  }

  /** The path of the chart's file in the result folder. */
  public String file(String extension) {
    return file(name, extension);
  }

  static String file(String name, String extension) {
    return "charts/" + name + "." + extension;
  }

  /** The name of one in a series that is counted from 0: name, name-2, name-3. */
  public static String numbered(String name, int index) {
    return index == 0 ? name : name + "-" + (index + 1);
  }
}
