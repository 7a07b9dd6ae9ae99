package regionsim.clock;

import java.util.SplittableRandom;

/**
 * Random numbers keyed by seed, purpose and entity. What one entity draws never shifts what another
 * does, so variants of a scenario differ by their design and not by chance.
 */
public record RandomStreams(long seed) {
  private static final long FNV_PRIME = 0x100000001b3L;

  public SplittableRandom of(String purpose, String entity) {
    long hash = new SplittableRandom(seed).nextLong();
    String key = purpose + '\0' + entity;
    for (int i = 0; i < key.length(); i++) {
      hash = (hash ^ key.charAt(i)) * FNV_PRIME;
    }
    return new SplittableRandom(hash);
  }
}
