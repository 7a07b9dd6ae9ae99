package regionsim.wal;

/**
 * A store's unflushed edits, which keep the WAL files that hold them from being archived. It stands
 * for the store's entry in SequenceIdAccounting.
 */
public abstract class WalPin {
  final long firstFile;

  /** False if the store gets only writes that skip the WAL; then this marks just their age. */
  final boolean holdsFiles;

  private final Wal<?> wal;
  private int slot;
  private long lastFile;
  private boolean growing = true;

  protected WalPin(Wal<?> wal, boolean holdsFiles) {
    this.wal = wal;
    this.holdsFiles = holdsFiles;
    firstFile = wal.currentFile();
    lastFile = firstFile;
  }

  /** How many edits it stands for. */
  protected abstract double edits();

  /** Whether a flush has taken the edits. They pin their files until it commits. */
  public abstract boolean isFlushing();

  /** Says whether further edits are coming, which pin each new file. */
  public final void setGrowing(boolean value) {
    if (value != growing) {
      lastFile = lastFile();
      growing = value;
    }
  }

  public final void release() {
    wal.release(slot);
  }

  final void setSlot(int slotInWalPins) {
    slot = slotInWalPins;
  }

  final long lastFile() {
    return growing ? wal.currentFile() : lastFile;
  }

  final double editsPerFile() {
    return Math.max(1, edits()) / (double) (lastFile() - firstFile + 1);
  }
}
