package regionsim.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import regionsim.scenario.LimitExceededException;
import regionsim.studies.runs.RefusedInputException;

/** The {@code regionsim} command, and the exit status for each way in which it can fail. */
@Command(
    name = "regionsim",
    description = "Simulates an Apache HBase cluster: when does latency spike, and why?",
    subcommands = {
      RunCommand.class,
      KeysCommand.class,
      CompareCommand.class,
      SweepCommand.class,
      PlanCommand.class,
      ImportCommand.class,
      LogsCommand.class,
      CheckCommand.class,
      SettingsCommand.class,
      ExamplesCommand.class
    },
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    sortSynopsis = false)
public final class Main {
  private static final int BAD_INPUT = ExitCode.USAGE;
  private static final int INTERNAL_FAULT = 70;

  private Main() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(execute(writer(FileDescriptor.out), writer(FileDescriptor.err), args));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main());
  }

  static int execute(PrintWriter out, PrintWriter err, String... args) {
    try {
      return commandLine()
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setParameterExceptionHandler((e, given) -> misused(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
          .execute(args);
    } catch (OutOfMemoryError e) {
      err.println(
          "regionsim: out of memory; shrink the scenario, or give Java more with REGIONSIM_OPTS=-Xmx8g");
      return INTERNAL_FAULT;
    } catch (Error e) {
      return failed(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int misused(ParameterException e, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    if (command.getParseResult() != null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(err);
    } else {
      err.println("regionsim: " + e.getMessage());
      UnmatchedArgumentException.printSuggestions(e, err);
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return BAD_INPUT;
  }

  private static int failed(Throwable e, PrintWriter err) {
    Throwable cause =
        e instanceof UncheckedIOException unchecked
            ? Objects.requireNonNull(unchecked.getCause())
            : e;
    if (cause instanceof RefusedInputException) {
      err.println(cause.getMessage());
      return BAD_INPUT;
    }
    if (cause instanceof LimitExceededException || cause instanceof IOException) {
      err.println("regionsim: " + cause.getMessage());
      return BAD_INPUT;
    }
    String where =
        Stream.of(e.getStackTrace())
            .map(Object::toString)
            .filter(frame -> frame.startsWith("regionsim."))
            .findFirst()
            .orElse("an unknown place");
    err.println("regionsim: internal fault: " + e + " at " + where);
    err.println("This is a bug in regionsim. Please report it, with the scenario and the command.");
    if (Boolean.getBoolean("regionsim.trace")) {
      e.printStackTrace(err);
    }
    return INTERNAL_FAULT;
  }

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version =
          Objects.requireNonNullElse(
              Main.class.getPackage().getImplementationVersion(), "(not packaged)");
      return new String[] {"regionsim " + version + ", modelling HBase 2.6.4"};
    }
  }
}
