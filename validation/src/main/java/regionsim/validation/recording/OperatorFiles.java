package regionsim.validation.recording;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.ObjectName;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.util.EnvironmentEdgeManager;
import org.apache.hadoop.hbase.util.JSONBean;
import org.apache.log4j.FileAppender;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import regionsim.scenario.Scenario;
import regionsim.settings.Settings;
import regionsim.validation.hbase.Descriptors;
import regionsim.validation.hbase.RawSettings;

/** What an operator of the recorded cluster would have: site file, tables, log and /jmx dumps. */
public final class OperatorFiles {
  /** A dump is taken at time zero and after each of this many equal parts of the run. */
  private static final int PARTS = 4;

  private static final String SITE = "hbase-site.xml";
  private static final String TABLES = "tables.hbase";
  private static final String LOG = "regionserver.log";
  public static final List<String> FILES =
      Stream.concat(
              Stream.of(SITE, TABLES, LOG),
              IntStream.rangeClosed(0, PARTS).mapToObj(OperatorFiles::dumpName))
          .toList();

  private final Scenario scenario;
  private final Path folder;
  private int dumps;

  /** Call this after the probe is installed and before the cluster starts. */
  OperatorFiles(Scenario scenario, Path folder) throws IOException {
    this.scenario = scenario;
    this.folder = folder;
    // The log and the JVM's beans are dated by the system's clock, so HBase must keep to it too.
    EnvironmentEdgeManager.reset();
    Logger.getRootLogger()
        .addAppender(
            new FileAppender(
                new PatternLayout("%d{yyyy-MM-dd'T'HH:mm:ss,SSS} %-5p [%t] %c{2}: %m%n"),
                folder.resolve(LOG).toString()));
    Configuration site = new Configuration(false);
    RawSettings.of(scenario.settings(), Settings.DEFAULTS).forEach(site::set);
    try (OutputStream file = Files.newOutputStream(folder.resolve(SITE))) {
      site.writeXml(file);
    }
    Files.writeString(
        folder.resolve(TABLES),
        scenario.tables().stream()
            .map(table -> Descriptors.createStatement(table, scenario.settings()))
            .collect(Collectors.joining("\n")));
  }

  /** Takes the dumps that are due, with the writer that the /jmx page uses. */
  void reached(double time) throws IOException {
    while (dumps <= PARTS && time >= scenario.duration() * dumps / PARTS) {
      try (PrintWriter file =
              new PrintWriter(folder.resolve(dumpName(dumps++)).toFile(), StandardCharsets.UTF_8);
          JSONBean.Writer json = new JSONBean().open(file)) {
        json.write(ManagementFactory.getPlatformMBeanServer(), ObjectName.WILDCARD, null, false);
      }
    }
  }

  private static String dumpName(int number) {
    return "jmx-" + number + ".json";
  }
}
