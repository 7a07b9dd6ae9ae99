package regionsim.reports.keys;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.RowKey;
import regionsim.studies.advice.Alphabet;
import regionsim.studies.advice.KeyFinding;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A finding in words: what is wrong, how one can tell, and what to do. */
record KeyFindingText(String title, String evidence, String mend) {
  private static final String PROPOSE = "Use the splits that --regions %s proposes.";

  static KeyFindingText of(KeyFinding finding) {
    if (finding instanceof KeyFinding.RisingPrefix f) {
      return new KeyFindingText(
          "The key starts with a " + (f.falling() ? "falling" : "rising") + " value",
          "%s only %s, so the writes of any moment go to one end of the keys: one region, on one server, however the table is split."
              .formatted(brief(f.part()), f.falling() ? "falls" : "rises"),
          "Put a field with many values first, or a hash of one, such as {id|md5|take(4)}. A scan by time then has to visit every prefix.");
    } else if (finding instanceof KeyFinding.MovingHotSpot f) {
      return new KeyFindingText(
          "The hot spot moves with time",
          brief(f.part())
              + " stays the same for many requests on end, so writes visit the regions in turn. They may look even over the run and are uneven at each moment.",
          "Start the key with a part that differs from one request to the next.");
    } else if (finding instanceof KeyFinding.MovingRange f) {
      return new KeyFindingText(
          "A hot range moves through the keys",
          "Even among %s regions that are balanced over the run, one takes %s of the writes at a time."
              .formatted(f.regions(), Units.percent(f.share())),
          "Put a hash first, as in {key|md5|take(4)}{key}. A scan then has to visit every prefix.");
    } else if (finding instanceof KeyFinding.FewBuckets f) {
      return new KeyFindingText(
          "There are fewer buckets than servers",
          "%s has %s and the key rises after it, so at least %s of %s servers get no writes at any moment."
              .formatted(
                  brief(f.prefix()),
                  Units.count((double) f.buckets(), "value"),
                  f.servers() - f.buckets(),
                  f.servers()),
          "Use at least %s buckets, or a multiple of that to leave room for more servers."
              .formatted(f.servers()));
    } else if (finding instanceof KeyFinding.HotKey f) {
      return new KeyFindingText(
          "One row or prefix is too hot for any splits",
          "Even with balanced splits, the region of %s takes %s of the writes, where each of %s servers should take %s."
              .formatted(
                  ShareText.key(f.example()),
                  Units.percent(f.share()),
                  f.servers(),
                  Units.percent(1.0 / f.servers())),
          "Spread the hot value over buckets by a hash of another field, or combine its writes in the client.");
    } else if (finding instanceof KeyFinding.FewRegions f) {
      return new KeyFindingText(
          "The table starts with fewer regions than servers",
          "With %s, %s of %s servers get none of its writes until regions split and move."
              .formatted(
                  Units.count(f.regions(), "region"), f.servers() - f.regions(), f.servers()),
          PROPOSE.formatted(f.servers()));
    } else if (finding instanceof KeyFinding.MissedSplits f) {
      return new KeyFindingText(
          "The splits do not fit the keys",
          "Keys start with %s; splits with %s. The hottest region takes %s of the writes, and would take %s with well-placed splits."
              .formatted(
                  alphabet(f.keys()),
                  alphabet(f.splits()),
                  Units.percent(f.hottest()),
                  Units.percent(f.attainable())),
          PROPOSE.formatted(f.regions()));
    }
    return ofRows(finding);
  }

  private static KeyFindingText ofRows(KeyFinding finding) {
    if (finding instanceof KeyFinding.NegativeRemainder f) {
      return new KeyFindingText(
          "The remainder can be negative",
          "%s takes %s, some of them below zero, as Java's %% gives them. Splits and readers that count buckets from 0 miss those rows."
              .formatted(brief(f.part()), Units.count((double) f.values(), "value")),
          "Put mask(0x7fffffff) before mod, or abs after it.");
    } else if (finding instanceof KeyFinding.RandomSalt f) {
      return new KeyFindingText(
          "A random salt hides rows that are " + (f.fetched() ? "fetched" : "updated"),
          "%s draws one of %s values for each write, so %s %s."
              .formatted(
                  brief(f.part()),
                  Units.count(f.values()),
                  brief(f.workload()),
                  f.fetched()
                      ? "has to try them all to find a row"
                      : "seldom meets the row that was written before"),
          "Compute the salt from the row's own fields, as in {id|md5|take(2)} or {rest|salt(16)}.");
    } else if (finding instanceof KeyFinding.ChangingField f) {
      return changing(f);
    } else if (finding instanceof KeyFinding.Collisions f) {
      return new KeyFindingText(
          "Keys collide, so rows overwrite each other",
          "%s has %s rows to write, but only %s different keys: %s are lost."
              .formatted(
                  brief(f.workload()),
                  Units.count(f.meant()),
                  Units.count(f.rows()),
                  Units.percent(1 - f.rows() / f.meant())),
          "Unless they are meant to share a row, end the key with an id in full.");
    } else if (finding instanceof KeyFinding.Ambiguous f) {
      return new KeyFindingText(
          "Two parts run together, so keys can collide",
          "%s and %s both vary in length and have nothing between them: 1 and 23 give the same key as 12 and 3."
              .formatted(brief(f.first()), brief(f.second())),
          "Pad the first, or put a separator between them.");
    }
    KeyFinding.LongKey f = (KeyFinding.LongKey) finding;
    return new KeyFindingText(
        "The key is long for its cells",
        "HBase repeats the key's %s bytes in every cell. A key of %s bytes would save %s of the MemStore's heap, and %s of the store files before any encoding or compression."
            .formatted(
                Units.number(f.length()),
                KeyFinding.LongKey.SHORT,
                Units.percent(f.heapSaved()),
                Units.percent(f.dataSaved())),
        "Write numbers with bytes(8) and hashes with md5raw, drop constant text, or pack small cells into one.");
  }

  private static KeyFindingText changing(KeyFinding.ChangingField f) {
    String source = brief(f.source());
    String workload = brief(f.workload());
    if (f.fetched()) {
      return new KeyFindingText(
          "The key holds a value that a get does not know",
          "%s does not know '%s', so it cannot build the key and has to search for the row."
              .formatted(workload, source),
          "Move '%s' from the key into a cell, or keep an index table.".formatted(source));
    }
    return new KeyFindingText(
        "The key of a counter changes with each update",
        "'%s' differs from one request to the next, so %s starts new rows and does not add to one."
            .formatted(source, workload),
        "Drop it from the key, or round it to a bucket, as in {time|floor(3600000)}.");
  }

  /** Such as: 'user' and then one of 0-9 a-f. */
  private static String alphabet(Alphabet alphabet) {
    List<Integer> next = alphabet.next();
    List<String> runs = new ArrayList<>();
    int first = 0;
    for (int last = 0; last < next.size(); last++) {
      if (last + 1 == next.size() || next.get(last + 1) > next.get(last) + 1) {
        runs.add(symbol(next.get(first)) + (last > first ? "-" + symbol(next.get(last)) : ""));
        first = last + 1;
      }
    }
    String prefix =
        alphabet.prefix().isEmpty() ? "" : "'" + ShareText.key(alphabet.prefix()) + "' and then ";
    return prefix + "[" + Words.brief(String.join(" ", runs), 40) + "]";
  }

  private static String symbol(int value) {
    return RowKey.of(new byte[] {(byte) value}).toString();
  }

  private static String brief(String text) {
    return Words.brief(text, 60);
  }
}
