package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import regionsim.imports.history.History;
import regionsim.result.Blame;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The events that hold up writes, or lead to that. In a history they stand where spikes would. */
public enum LoggedDelay {
  REGION_STALL("Region stall", "a region refused writes", Cause.REGION_MEMSTORE),
  GLOBAL_STALL("Global stall", "a server held all writes", Cause.GLOBAL_MEMSTORE),
  FLUSH_DELAY("Flush delay", "store files held a flush", Cause.STORE_FILES),
  SPLIT("Split", "a region split", Cause.SPLIT),
  MOVE("Move", "a region moved", Cause.MOVE),
  MERGE("Merge", "regions merged", Cause.MERGE);

  private final String label;
  private final String what;
  private final Cause cause;

  LoggedDelay(String label, String what, Cause cause) {
    this.label = label;
    this.what = what;
    this.cause = cause;
  }

  /** One such event, ready to show. */
  public record Row(String at, String clock, String lasted, String what, String place) {}

  public String label() {
    return label;
  }

  public Cause cause() {
    return cause;
  }

  /** The events of this kind whose length the logs give. */
  public List<Event> in(History history) {
    return history.events().stream().filter(event -> is(event) && event.duration() >= 0).toList();
  }

  /** The longest events. Each kind gets one place before any kind gets a second. */
  public static List<Row> longest(History history, int most, int keyLength) {
    record Ranked(int rank, LoggedDelay kind, Event event) {}
    Comparator<Event> longer = Comparator.comparingDouble(Event::duration).reversed();
    List<Ranked> all = new ArrayList<>();
    for (LoggedDelay kind : values()) {
      List<Event> events = kind.in(history).stream().sorted(longer).limit(most).toList();
      for (int i = 0; i < events.size(); i++) {
        all.add(new Ranked(Math.min(i, 1), kind, events.get(i)));
      }
    }
    return all.stream()
        .sorted(Comparator.comparingInt(Ranked::rank).thenComparing(Ranked::event, longer))
        .limit(most)
        .sorted(Comparator.comparing(Ranked::event, longer))
        .map(ranked -> ranked.kind().row(history, ranked.event(), keyLength))
        .toList();
  }

  private Row row(History history, Event event, int keyLength) {
    return new Row(
        Units.moment(event.time()),
        HistoryText.clock(history, event.time()),
        Units.duration(event.duration()),
        what,
        Words.printable(
            CauseText.place(
                new Blame(cause, event.server(), event.table(), event.region()), keyLength)));
  }

  private boolean is(Event event) {
    return switch (this) {
      case REGION_STALL -> event.kind() == Event.Kind.STALL && !event.cause().equals("global");
      case GLOBAL_STALL -> event.kind() == Event.Kind.STALL && event.cause().equals("global");
      case FLUSH_DELAY -> event.kind() == Event.Kind.FLUSH_DELAY;
      case SPLIT -> event.kind() == Event.Kind.SPLIT;
      case MOVE -> event.kind() == Event.Kind.MOVE;
      case MERGE -> event.kind() == Event.Kind.MERGE;
    };
  }
}
