package regionsim.scenario;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import regionsim.keys.RowKey;
import regionsim.settings.Settings;

/** What an action does. Servers count from 0 as they joined; one that is gone is skipped. */
public sealed interface Command {
  /** The shell's {@code flush 'table'}. */
  record Flush(String table) implements Command {}

  /** The shell's {@code major_compact 'table'}, which asks for all regions at once. */
  record MajorCompact(String table) implements Command {}

  /**
   * Compacts one region at a time on each server, the longest uncompacted first, and starts none
   * after the window has ended.
   */
  record RollingMajor(String table, double window) implements Command {}

  /** Adds empty servers, which the balancer will fill. */
  record AddServers(int count) implements Command {}

  /** Moves every region off a server, one at a time, and then stops it. */
  record Drain(int server) implements Command {}

  /** Kills a server. The master notices after {@code detection}, or at the session timeout. */
  record Crash(int server, OptionalDouble detection) implements Command {}

  /** Splits at the given key, or else every region of the table at its own midpoint. */
  record Split(String table, Optional<RowKey> point) implements Command {}

  /** Joins the region that holds the key with the next one. */
  record Merge(String table, RowKey key) implements Command {}

  /** Moves the region that holds the key to the server, or else to the next one. */
  record Move(String table, RowKey key, OptionalInt server) implements Command {}

  /** The balancer's switch, and whether it then balances each table by itself. */
  record Balance(boolean on, boolean byTable) implements Command {}

  /** Replaces all settings from now on: the site's, and every table's with its families. */
  record Reconfigure(Settings site, List<TableSpec> tables) implements Command {}
}
