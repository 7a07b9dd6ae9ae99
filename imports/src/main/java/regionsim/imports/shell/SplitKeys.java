package regionsim.imports.shell;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.imports.ruby.Values;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Choice;

/** Reads a {@code create}'s SPLITS, SPLITS_FILE, or NUMREGIONS and SPLITALGO. */
final class SplitKeys {
  private static final int MAX_MEGABYTES = 4;
  private static final int MAX_KEYS = 1_000_000;
  private static final Pattern BYTE =
      Pattern.compile("(?s)\\\\x([0-9A-F]{2})|(\\\\)(?=x)|[\\x00-\\x{10FFFF}]");
  private static final Choice<SplitAlgorithm> ALGORITHM =
      Choice.among(SplitAlgorithm.values(), SplitAlgorithm::hbaseName);

  private final Path script;
  private final Set<Path> filesRead;
  private final Problems problems;
  private long keysFromFiles;

  SplitKeys(Path script, Set<Path> filesRead, Problems problems) {
    this.script = script;
    this.filesRead = filesRead;
    this.problems = problems;
  }

  /** Removes from the hash the keys that take effect. */
  void take(Map<Object, Object> hash, ShellTable table, FilePosition place) {
    Object file = hash.remove("SPLITS_FILE");
    Object listed = file == null ? hash.remove("SPLITS") : null;
    if (file == null
        && listed == null
        && !hash.containsKey("NUMREGIONS")
        && !hash.containsKey("SPLITALGO")) {
      return;
    }
    table.splits.clear();
    table.presplit = Optional.empty();
    if (file != null) {
      readFile(find(Values.string(file)), table);
    } else if (listed != null) {
      Values.list(listed).forEach(key -> add(Values.string(key), table, place));
    } else {
      table.presplit = Optional.of(presplit(hash.remove("NUMREGIONS"), hash.remove("SPLITALGO")));
    }
  }

  private static ShellTable.Presplit presplit(@Nullable Object regions, @Nullable Object name) {
    if (regions == null || name == null || Values.small(regions) < 2) {
      throw new IllegalArgumentException("the shell needs both SPLITALGO and a NUMREGIONS above 1");
    }
    if (Values.small(regions) > MAX_KEYS) {
      throw new IllegalArgumentException("NUMREGIONS is past the limit of " + MAX_KEYS);
    }
    String algorithm = Values.string(name).replaceFirst("^org\\.apache\\..*RegionSplitter.", "");
    return new ShellTable.Presplit(ALGORITHM.parse(algorithm), Values.small(regions));
  }

  /** Looks only in the script's folder, so that a script cannot expose this machine's files. */
  private Path find(String name) {
    Path folder = Objects.requireNonNull(script.toAbsolutePath().normalize().getParent());
    return Stream.of(name, name.substring(name.lastIndexOf('/') + 1))
        .map(script::resolveSibling)
        .filter(path -> path.toAbsolutePath().normalize().startsWith(folder))
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the SPLITS_FILE '" + name + "' is not in the script's folder; copy it there"));
  }

  private void readFile(Path file, ShellTable table) {
    filesRead.add(file.toAbsolutePath().normalize());
    String text = InputFile.text(file, MAX_MEGABYTES);
    List<String> lines = text.lines().limit(MAX_KEYS + 1).toList();
    keysFromFiles += Math.max(lines.size(), text.length() / Long.SIZE);
    if (keysFromFiles > MAX_KEYS) {
      throw new IllegalArgumentException(
          "the splits files hold more than the limit of " + MAX_KEYS + " keys");
    }
    for (int i = 0; i < lines.size(); i++) {
      add(lines.get(i), table, new FilePosition(file, i + 1));
    }
  }

  private void add(String text, ShellTable table, FilePosition place) {
    RowKey key = toBytesBinary(text, table.name, place);
    if (key.isEmpty()) {
      throw new BadInputException(place, "HBase refuses an empty split key; remove it");
    }
    if (!table.splits.add(key)) {
      throw new BadInputException(
          place,
          "HBase refuses the split key '%s', as it comes twice; %s"
              .formatted(
                  key,
                  text.contains("\uFFFD")
                      ? "in double quotes each lone byte above \\x7F becomes \\xFD, so write them"
                          + " in single quotes and upper case"
                      : "remove one"));
    }
  }

  /** Works as HBase's Bytes.toBytesBinary, which cuts each character down to its low byte. */
  private RowKey toBytesBinary(String text, String table, FilePosition place) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (Matcher piece = BYTE.matcher(text); piece.find(); ) {
      if (piece.group(1) != null) {
        bytes.write(Integer.parseInt(piece.group(1), 16));
      } else if (piece.group(2) != null) {
        problems.warn(
            place,
            table
                + ": only \\x with two upper-case hex digits is a byte, so the shell reads '\\xc0'"
                + " as the three letters xc0; write '\\xC0'");
      } else {
        piece.group().chars().forEach(bytes::write);
      }
    }
    if (text.chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
      problems.warn(
          place,
          table
              + (text.contains("\uFFFD")
                  ? ": in double quotes a lone byte above \\x7F is not UTF-8, and becomes \\xFD"
                  : ": HBase keeps only the low byte of a split key's character beyond ASCII")
              + "; write bytes in single quotes, as in '\\x80'");
    }
    return RowKey.of(bytes.toByteArray());
  }
}
