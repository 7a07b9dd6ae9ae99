package regionsim.master;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import regionsim.existing.ExistingEdits;
import regionsim.existing.ExistingRegions;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;

/**
 * Creates the tables' regions, as HBase's CreateTableProcedure, with what they hold at time zero.
 */
final class CreateTableProcedure {
  private CreateTableProcedure() {}

  static void create(
      List<Table> tables, ServerManager servers, Function<Table, ExistingRegions> existing) {
    Map<Region, Boolean> atRest = new LinkedHashMap<>();
    for (Table table : tables) {
      for (ExistingRegions.Planned planned : existing.apply(table).plan()) {
        RegionServer server = servers.all().get(planned.server());
        Region region =
            new Region(planned.info(), server, planned.sequenceId(), Double.NEGATIVE_INFINITY);
        table.add(region);
        region.attach(server);
        planned.fill().accept(region);
        atRest.put(region, planned.atRest());
      }
    }
    servers.all().forEach(ExistingEdits::fill);
    atRest.forEach(Region::resume);
  }
}
