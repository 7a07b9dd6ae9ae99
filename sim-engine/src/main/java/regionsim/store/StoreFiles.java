package regionsim.store;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import regionsim.policy.StoreState;

/**
 * A store's files, oldest first, as HBase's StoreFileManager. Their lengths and sums are kept here,
 * so that a flush need not visit them. Only its store changes it.
 */
final class StoreFiles extends AbstractList<StoreFile> implements RandomAccess {
  private StoreFile[] files = new StoreFile[8];
  private long[] lengths = new long[8];
  private long[] modified = new long[8];
  private int size;
  private long oldestMillis = Long.MAX_VALUE;
  private int references;
  private long length;
  private double storedBytes;
  private double indexAndBloomBytes;

  @Override
  public StoreFile get(int index) {
    return files[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  /** A copy, which stays as it is when the files change. */
  @Override
  public List<StoreFile> subList(int from, int to) {
    StoreFile[] some = new StoreFile[to - from];
    System.arraycopy(files, from, some, 0, some.length);
    return Arrays.asList(some);
  }

  long length() {
    return length;
  }

  double storedBytes() {
    return storedBytes;
  }

  double indexAndBloomBytes() {
    return indexAndBloomBytes;
  }

  boolean hasReferences() {
    return references > 0;
  }

  /** The longest file, or the oldest of equals. There must be one. */
  StoreFile longest() {
    int longest = 0;
    for (int i = 1; i < size; i++) {
      longest = lengths[i] > lengths[longest] ? i : longest;
    }
    return get(longest);
  }

  StoreState<StoreFile> state(int compacting, boolean forceMajor, long now) {
    return new StoreState<>(
        this, lengths, oldestMillis, references > 0, compacting, forceMajor, now);
  }

  void insert(int at, StoreFile file) {
    if (size == files.length) {
      files = Arrays.copyOf(files, 2 * size);
      lengths = Arrays.copyOf(lengths, 2 * size);
      modified = Arrays.copyOf(modified, 2 * size);
    }
    for (int i = size++; i > at; i--) {
      move(i - 1, i);
    }
    files[at] = file;
    lengths[at] = file.length();
    modified[at] = file.modifiedMillis();
    oldestMillis = Math.min(oldestMillis, modified[at]);
    count(file, 1);
  }

  /** Takes out files that are given oldest first, and returns the place that the newest leaves. */
  @SuppressWarnings("ReferenceEquality") // A file is itself and no other.
  int takeOut(List<StoreFile> gone) {
    int found = 0;
    int kept = 0;
    int place = 0;
    oldestMillis = Long.MAX_VALUE;
    for (int i = 0; i < size; i++) {
      if (found < gone.size() && files[i] == gone.get(found)) {
        count(files[i], -1);
        found++;
        place = kept;
      } else {
        oldestMillis = Math.min(oldestMillis, modified[i]);
        move(i, kept++);
      }
    }
    Arrays.fill(files, kept, size, null);
    size = kept;
    return place;
  }

  private void move(int from, int to) {
    if (from != to) {
      files[to] = files[from];
      lengths[to] = lengths[from];
      modified[to] = modified[from];
    }
  }

  private void count(StoreFile file, int sign) {
    references += file.isReference() ? sign : 0;
    length += sign * file.length();
    storedBytes += sign * file.storedBytes();
    indexAndBloomBytes += sign * file.indexAndBloom;
  }
}
