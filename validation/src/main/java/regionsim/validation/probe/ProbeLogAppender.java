package regionsim.validation.probe;

import org.apache.commons.lang3.StringUtils;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import regionsim.validation.probe.RecordedEvents.Count;

/** Reports the moments that have no hook but a log line, on the thread that logs them. */
final class ProbeLogAppender extends AppenderSkeleton {
  static void install() {
    Logger root = Logger.getRootLogger();
    root.removeAllAppenders();
    root.setLevel(Level.INFO);
    root.addAppender(new ProbeLogAppender());
    Logger.getLogger("org.apache.zookeeper").setLevel(Level.OFF);
    Logger.getLogger("org.apache.hadoop.hbase.client").setLevel(Level.OFF);
  }

  @Override
  protected void append(LoggingEvent event) {
    Probe probe = Probe.current();
    String line = String.valueOf(event.getMessage());
    if (line.startsWith("Region is too busy")) {
      String detail = String.valueOf(event.getThrowableInformation().getThrowable().getMessage());
      probe.with(between(detail, "regionName=", ","), WatchedRegion::refusedPut);
    } else if (line.startsWith("Flushing ") && line.contains(" column families")) {
      probe.with(between(line, "Flushing ", " "), WatchedRegion::flushStarted);
    } else if (line.startsWith("Finished flush of")) {
      probe.with(between(line, " for ", " "), WatchedRegion::flushFinished);
    } else if (line.startsWith("Completed compaction")
        || line.startsWith("Completed major compaction")) {
      probe.withEach(WatchedRegion::compactionFinished);
    } else if (line.contains(" has too many store files(")) {
      probe.with(StringUtils.substringBefore(line, " "), WatchedRegion::flushDelayed);
    } else if (line.startsWith("Blocking updates") || line.startsWith("Unblocking updates")) {
      String port = between(Thread.currentThread().getName() + ",", "port=", ",");
      probe.handlersBlocked(Integer.parseInt(port), line.startsWith("Blocking") ? 1 : -1);
    } else if (line.startsWith("Closing region ") && line.endsWith(".")) {
      String region = StringUtils.substringAfterLast(StringUtils.chop(line), ".");
      probe.with(region, WatchedRegion::wentOffline);
    } else {
      count(probe.recorded, line, event.getLevel());
    }
  }

  private static void count(RecordedEvents recorded, String line, Level level) {
    if (line.startsWith("Completed removal of ")) {
      recorded.count(Count.EXPIRED_FILES, Long.parseLong(between(line, " of ", " ")));
    } else if (line.startsWith("Rolled WAL") && !line.contains(".meta")) {
      recorded.count(Count.WAL_ROLLS, 1);
    } else if (level.isGreaterOrEqual(Level.ERROR)) {
      recorded.count(Count.ERRORS_LOGGED, 1);
      System.err.println("HBase: " + StringUtils.substringBefore(line, "\n"));
    }
  }

  private static String between(String text, String before, String after) {
    return StringUtils.defaultString(StringUtils.substringBetween(text, before, after));
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {}
}
