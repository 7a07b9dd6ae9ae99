package regionsim.keys;

import regionsim.keys.model.Domain;

/** The first {@code hotCount} of {@code size} numbers have the share {@code hotShare}. */
record HotspotDomain(long size, long hotCount, double hotShare) implements Domain {

  @Override
  public long last() {
    return size - 1;
  }

  @Override
  public double share(long low, long high) {
    double hot = (double) Math.max(0, Math.min(high + 1, hotCount) - low);
    double cold = (double) (high + 1 - low) - hot;
    return hotShare * hot / (double) hotCount + (1 - hotShare) * cold / (double) (size - hotCount);
  }

  @Override
  public long stratumEnd(long low) {
    return low < hotCount ? hotCount - 1 : last();
  }

  @Override
  public long hot(int limit) {
    return hotCount <= limit ? hotCount : 0;
  }
}
