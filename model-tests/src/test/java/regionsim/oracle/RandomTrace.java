package regionsim.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import regionsim.oracle.Sketch.Traced;
import regionsim.oracle.Sketch.Verb;

/** A trace of an application that puts keys of a template, and comes back to earlier ones. */
final class RandomTrace {
  /** Which earlier put a request comes back to, if there are such requests. */
  private enum Back {
    NEVER,
    ANY,
    RECENT,
    OLDEST
  }

  private final Random random;
  private final Back updates;
  private final Back deletes;
  private final Back gets;

  /** Whether it first only writes, and then only deletes. */
  private final boolean purges;

  private final List<String> written = new ArrayList<>();
  private int oldest;

  RandomTrace(Random random) {
    this.random = random;
    updates = Back.values()[random.nextInt(3)];
    deletes = Back.values()[random.nextInt(4)];
    gets = Back.values()[random.nextInt(3)];
    purges = deletes == Back.OLDEST && random.nextBoolean();
  }

  String shape() {
    return "trace(updates %s, deletes %s, gets %s)"
        .formatted(updates, purges ? "AT_END" : deletes, gets);
  }

  List<Traced> lines(RealKey.Maker keys, int count, double length) {
    List<Traced> lines = new ArrayList<>();
    int size = random.nextInt(50, 500);
    long fresh = 0;
    for (int i = 0; i < count; i++) {
      double time = Math.floor(1000 * length * i / count) / 1000;
      int dice = i == 0 ? -1 : random.nextInt(10);
      boolean deleting = purges ? i > count * 0.55 && dice >= 2 : dice == 2 || dice == 3;
      if (gets != Back.NEVER && (dice == 0 || dice == 1)) {
        lines.add(new Traced(time, Verb.GET, earlier(gets), 0));
      } else if (deletes != Back.NEVER && deleting) {
        lines.add(new Traced(time, Verb.DELETE, earlier(deletes), 0));
      } else if (!purges || i <= count * 0.55) {
        boolean again = updates != Back.NEVER && dice >= 8;
        String key = again ? earlier(updates) : keys.next(fresh++, time).bytes();
        written.add(key);
        lines.add(new Traced(time, Verb.PUT, key, size));
      }
    }
    return lines;
  }

  private String earlier(Back back) {
    int count = written.size();
    return written.get(
        switch (back) {
          case OLDEST -> Math.min(count - 1, oldest++);
          case RECENT -> random.nextInt(Math.max(0, count - 200), count);
          case ANY, NEVER -> random.nextInt(count);
        });
  }
}
