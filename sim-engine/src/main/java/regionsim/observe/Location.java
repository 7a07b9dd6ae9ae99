package regionsim.observe;

import regionsim.keys.RowKey;
import regionsim.result.Cause;

/** Where an event happened. Text that does not apply is empty. */
public record Location(String server, String table, RowKey region) {
  public static Location server(String server) {
    return new Location(server, "", RowKey.EMPTY);
  }

  public Origin origin(Cause cause, double since, CausalChain story) {
    return new Origin(cause, this, since, story);
  }
}
