package regionsim.reports.folder;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * The files that regionsim wrote into a folder, each with a checksum, so that a file which someone
 * has since edited or replaced no longer counts as ours.
 */
record Manifest(List<Entry> entries) {
  static final String FILE = ".regionsim";

  /** A file's checksum, and its name relative to the folder. */
  record Entry(String checksum, String name) {}

  /** The manifest kept in the folder; empty when there is none. */
  static Manifest read(Path folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    Path file = folder.resolve(FILE);
    if (Files.exists(file)) {
      for (String line : Files.readAllLines(file, StandardCharsets.ISO_8859_1)) {
        // The pattern keeps a damaged manifest from naming a file outside the folder.
        if (!line.matches("[0-9a-f]+ ([\\w-]+/)*[\\w-]+\\.\\w+")) {
          throw new IOException(FILE + " is not a list of result files; move it away");
        }
        int space = line.indexOf(' ');
        entries.add(new Entry(line.substring(0, space), line.substring(space + 1)));
      }
    }
    return new Manifest(entries);
  }

  static Manifest of(Path folder, Collection<String> names) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (String name : names) {
      entries.add(new Entry(checksum(folder.resolve(name)), name));
    }
    return new Manifest(entries);
  }

  Manifest plus(Manifest other) {
    List<Entry> both = new ArrayList<>(entries);
    both.addAll(other.entries);
    return new Manifest(both);
  }

  Manifest only(Predicate<String> names) {
    return new Manifest(entries.stream().filter(entry -> names.test(entry.name())).toList());
  }

  /** The same files with a prefix before each name. */
  Manifest under(String prefix) {
    return new Manifest(
        entries.stream().map(e -> new Entry(e.checksum(), prefix + e.name())).toList());
  }

  List<String> names() {
    return entries.stream().map(Entry::name).toList();
  }

  boolean has(String name) {
    return names().contains(name);
  }

  /** The names of the files that are still as they were written. */
  Set<String> untouchedIn(Path folder) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    for (Entry entry : entries) {
      Path file = folder.resolve(entry.name());
      if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          && checksum(file).equals(entry.checksum())) {
        names.add(entry.name());
      }
    }
    return names;
  }

  void write(Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Entry entry : entries) {
      text.append(entry.checksum()).append(' ').append(entry.name()).append('\n');
    }
    Files.writeString(file, text);
  }

  private static String checksum(Path file) throws IOException {
    CRC32 crc = new CRC32();
    try (InputStream in = new CheckedInputStream(Files.newInputStream(file), crc)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return Long.toHexString(crc.getValue());
  }
}
