package regionsim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import regionsim.imports.Imported;
import regionsim.imports.Importer;

@Command(name = "import", description = "Print a scenario made from an existing cluster's files.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ImportCommand extends Subcommand {

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "hbase-site.xml, hbase-env.sh, an Ambari blueprint, a shell script that creates or alters tables, the output of describe, status 'detailed' or list_regions, dumps of a RegionServer's /jmx, its logs, or a YCSB workload.")
  private List<Path> files;

  @Option(names = "--table", paramLabel = "NAME", description = "Keep only this table; repeatable.")
  private List<String> tables = new ArrayList<>();

  @Override
  public Integer call() {
    Imported imported = Importer.read(files, tables);

    warn(imported.warnings());
    imported.guesses().forEach(guess -> err().println("guess: " + guess));
    out().print(imported.yaml());
    return ExitCode.OK;
  }
}
