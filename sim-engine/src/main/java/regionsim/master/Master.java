package regionsim.master;

import java.util.List;
import java.util.function.Function;
import regionsim.env.Environment;
import regionsim.existing.ExistingRegions;
import regionsim.regionserver.RegionServer;
import regionsim.regionserver.RegionServerStatusService;
import regionsim.scenario.TableSpec;
import regionsim.settings.Settings;

/** The master, as HMaster: it creates the tables, takes in servers, and runs its chores. */
public final class Master {
  /** The master starts its chores once it has assigned the system tables, as in the recordings. */
  private static final double STARTUP_TIME = 4;

  public final List<Table> tables;
  public final ServerManager servers;
  public final AssignmentManager assignments;
  public final BalancerChore balancer;

  private final Environment env;
  private final RegionNormalizerChore normalizer;
  private final RegionServer.Outside outside;
  private Settings site;

  /** {@code outside} gives what the servers reach, from the master's service for them. */
  public Master(
      Environment cluster,
      ServerManager servers,
      List<Table> tables,
      Function<Table, ExistingRegions> existing,
      Function<RegionServerStatusService, RegionServer.Outside> outside) {
    this.servers = servers;
    this.tables = tables;
    env = cluster.startedAt(STARTUP_TIME + cluster.started());
    site = env.scenario().settings();
    assignments = new AssignmentManager(env, servers, tables);
    balancer = new BalancerChore(env, assignments, servers, tables);
    normalizer = new RegionNormalizerChore(env, assignments, tables);
    this.outside = outside.apply(assignments);
    for (int i = 0; i < env.scenario().cluster().servers(); i++) {
      servers.add(new RegionServer(cluster.onOwnClock(), i, this.outside));
    }
    CreateTableProcedure.create(tables, servers, existing);
    servers.placeSystemRegions();
    balancer.schedule();
    normalizer.schedule();
  }

  public Table table(String name) {
    return tables.stream()
        .filter(table -> table.descriptor.name.equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Starts empty servers, for the balancer to fill. */
  public void addServers(int count) {
    for (int i = 0; i < count; i++) {
      RegionServer server =
          new RegionServer(env.startedAt(env.now()).onOwnClock(), servers.all().size(), outside);
      server.reconfigure(site);
      servers.add(server);
    }
    balancer.schedule();
  }

  /** Changes settings everywhere at once. HBase would reopen an altered table's regions. */
  public void reconfigure(Settings newSite, List<TableSpec> specs) {
    site = newSite;
    tables.forEach(table -> table.descriptor.reconfigure(specs.get(table.descriptor.index)));
    servers.running().forEach(server -> server.reconfigure(site));
    normalizer.schedule();
  }
}
