package regionsim.observe;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.result.CloseUp;

/** Each server's peaks in the latest windows, from which a spike's close-up is cut. */
public final class ServerHistory {
  static final int WINDOWS = 200;
  private static final int FIGURES = 4;

  private final Map<String, Integer> places = new HashMap<>();
  private final float[][] windows = new float[WINDOWS][0];
  private float[] latest = new float[0];
  private long count;

  /** Servers are numbered from 0 in the order in which they join. */
  public void join(String server) {
    places.put(server, places.size());
  }

  public void nextWindow() {
    int slot = (int) (count++ % WINDOWS);
    if (windows[slot].length < FIGURES * places.size()) {
      windows[slot] = new float[FIGURES * places.size()];
    }
    latest = windows[slot];
  }

  public void note(
      int server, double memStore, int storeFiles, int compactionQueue, double diskBusy) {
    int at = FIGURES * server;
    latest[at] = (float) memStore;
    latest[at + 1] = storeFiles;
    latest[at + 2] = compactionQueue;
    latest[at + 3] = (float) diskBusy;
  }

  /** A server's peaks in a recent window, numbered from the run's start; null before it joined. */
  CloseUp.@Nullable Server of(String server, long window) {
    float[] figures = windows[(int) (window % WINDOWS)];
    int at = FIGURES * places.getOrDefault(server, places.size());
    return at >= figures.length
        ? null
        : new CloseUp.Server(
            figures[at], (int) figures[at + 1], (int) figures[at + 2], figures[at + 3]);
  }
}
