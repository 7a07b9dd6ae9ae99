package regionsim.imports.config;

import java.util.Optional;
import regionsim.imports.history.StatedVersion;
import regionsim.scenarios.tree.FilePosition;

/**
 * What a cluster's configuration says of its RegionServers, beside HBase's own keys.
 *
 * @param heap in bytes
 * @param offHeap the JVM's limit on direct memory, in bytes
 */
public record Deployment(
    Optional<Given> servers,
    Optional<Given> heap,
    Optional<Given> offHeap,
    Optional<StatedVersion> version) {
  public static final Deployment UNKNOWN =
      new Deployment(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

  /** A number, and where it stands. */
  public record Given(long value, FilePosition place) {}

  /** This, with the other's values for what it lacks. */
  public Deployment or(Deployment other) {
    return new Deployment(
        servers.or(other::servers),
        heap.or(other::heap),
        offHeap.or(other::offHeap),
        version.or(other::version));
  }
}
