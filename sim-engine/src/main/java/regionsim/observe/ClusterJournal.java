package regionsim.observe;

import java.util.ArrayList;
import java.util.List;
import regionsim.clock.Clock;

/** The journals of all servers, joined in the servers' order. */
public final class ClusterJournal {
  public final StallTotals stalls;
  public final EventList events;
  private final List<Journal> journals = new ArrayList<>();

  public ClusterJournal(Clock clock, EventList events) {
    this.events = events;
    stalls = new StallTotals(clock);
  }

  /** Begins the journal of the server with this clock. */
  public Journal open(Clock server) {
    Journal journal = new Journal(server, stalls);
    journal.setMakesEvents(events.wantsMore());
    journals.add(journal);
    return journal;
  }

  /** Takes in the events so far. All servers must stand at the same time. */
  public void collect() {
    journals.forEach(journal -> journal.drainInto(events));
    events.handOverIfFull();
    journals.forEach(journal -> journal.setMakesEvents(events.wantsMore()));
  }

  /** Starts the totals anew. */
  public void endWarmUp() {
    journals.forEach(Journal::endWarmUp);
    stalls.restart();
  }

  /** Ends the run, and returns its totals. */
  public WorkTotals finish() {
    journals.forEach(Journal::finish);
    collect();
    WorkTotals totals = new WorkTotals();
    journals.forEach(journal -> totals.add(journal.totals()));
    return totals;
  }
}
