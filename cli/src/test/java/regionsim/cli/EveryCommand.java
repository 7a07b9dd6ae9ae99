package regionsim.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs each command in one process, in the working folder, and prints all that they print. */
final class EveryCommand {
  static final List<String> WRITING =
      List.of(
          "run s.yaml --seeds 2",
          "compare s.yaml",
          "keys s.yaml --regions 8",
          "sweep s.yaml --vary load=0.5,1.5",
          "plan s.yaml --find servers",
          "logs server.log.gz");

  private static final List<String> PRINTING =
      List.of(
          "import create-tables.hbase site-tuning.xml",
          "import status-detailed.txt describe-2.x.txt",
          "import ycsb-workload.properties",
          "settings s.yaml",
          "run s.yaml --set cluster.servers=100000 --set tables.INDEX.x=1");

  private static final String SCENARIO =
      """
      start: 2027-01-04T23:50:00+08:00
      duration: 20m
      cluster: {servers: 2, hardware: HDD}
      hbase: {hbase.hregion.memstore.flush.size: 32MB}
      tables:
        ITEMS: {rowkey: '{id|md5|take(2)}{time|date(yyyyMMdd)}{id}', durability: skip_wal}
      fields: {id: {uniform: 1000000000}}
      workloads:
        INGEST: {put: ITEMS, rate: 1500/s, weekdays: {fri: 0.5}, cells: {cf: {size: 1KB}}}
        find: {get: ITEMS, rate: 20/s}
      actions: [{daily: '00:00', major_compact: ITEMS}]
      objectives: [WRITE MEDIAN < 50ms, DISK USE < 70%]
      variants: {rising: {tables: {ITEMS: {rowkey: '{time}{id}'}}}}
      """;

  private EveryCommand() {}

  /** Puts the commands' input into a new folder. */
  static Path prepare(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("s.yaml"), SCENARIO);
    Files.copy(
        Path.of("src/test/resources/logs/three-servers.log.gz"), folder.resolve("server.log.gz"));
    try (Stream<Path> samples = Files.list(Path.of("../imports/src/test/resources/imports"))) {
      for (Path sample : samples.toList()) {
        Files.copy(sample, folder.resolve(sample.getFileName()));
      }
    }
    return folder;
  }

  /** Without arguments, it runs all; otherwise each argument is a command line. */
  public static void main(String[] args) {
    PrintWriter out =
        new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    for (String line :
        args.length > 0
            ? List.of(args)
            : Stream.concat(WRITING.stream(), PRINTING.stream()).toList()) {
      out.println("status " + Main.execute(out, out, line.split(" ")));
    }
  }
}
