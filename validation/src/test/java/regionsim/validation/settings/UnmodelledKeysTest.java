package regionsim.validation.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import regionsim.imports.Importer;
import regionsim.scenarios.ScenarioFile;
import regionsim.settings.ModelledKeys;

/** However a key comes in, it is modelled, or named in a warning, or cannot change a result. */
class UnmodelledKeysTest {
  /** The keys of hbase-default.xml that would change a result, unless they are modelled. */
  private static final Set<String> MATTER =
      words(
          """
          dfs.client.read.shortcircuit hbase.bucketcache.bucket.sizes hbase.bucketcache.ioengine
          hbase.bucketcache.size hbase.client.max.perregion.tasks hbase.client.max.perserver.tasks
          hbase.client.max.total.tasks hbase.client.pause.server.overloaded
          hbase.client.perserver.requests.threshold hbase.client.scanner.caching
          hbase.client.scanner.max.result.size hbase.client.scanner.timeout.period
          hbase.coprocessor.region.classes hbase.hstore.bytes.per.checksum
          hbase.hstore.checksum.algorithm hbase.hstore.compaction.kv.max
          hbase.hstore.time.to.purge.deletes hbase.ipc.client.tcpnodelay
          hbase.ipc.server.callqueue.read.ratio hbase.ipc.server.callqueue.scan.ratio
          hbase.lease.recovery.dfs.timeout hbase.locality.inputstream.derive.enabled
          hbase.master.balancer.maxRitPercent hbase.master.hfilecleaner.plugins
          hbase.master.loadbalancer.class hbase.master.logcleaner.plugins
          hbase.master.normalizer.class hbase.regionserver.checksum.verify
          hbase.regionserver.free.heap.min.memory.size hbase.regionserver.hlog.reader.impl
          hbase.regionserver.hlog.writer.impl hbase.regionserver.majorcompaction.pagecache.drop
          hbase.regionserver.minorcompaction.pagecache.drop
          hbase.regionserver.offheap.global.memstore.size hbase.rpc.rows.size.threshold.reject
          hbase.rs.cacheblocksonwrite hbase.server.scanner.max.result.size
          hbase.storescanner.parallel.seek.enable hbase.table.max.rowsize
          hfile.block.bloom.cacheonwrite hfile.block.cache.memory.size hfile.block.cache.policy
          hfile.block.index.cacheonwrite hfile.format.version hfile.index.block.max.size
          io.storefile.bloom.block.size
          """);

  /** The same for keys that only HBase's code knows. */
  private static final Set<String> MATTER_IN_CODE =
      words(
          """
          dfs.blocksize dfs.client.hedged.read.threadpool.size dfs.datanode.du.reserved dfs.replication
          hbase.block.data.cachecompressed hbase.bucketcache.persistent.path
          hbase.client.backpressure.enabled hbase.coprocessor.user.region.classes
          hbase.coprocessor.wal.classes hbase.hregion.compacting.memstore.type
          hbase.hstore.min.locality.to.skip.major.compact hbase.io.compress.zstd.level
          hbase.ipc.server.callqueue.type hbase.lru.blockcache.single.percentage hbase.quota.enabled
          hbase.regionserver.global.memstore.size.max.range hbase.regionserver.hlog.replication
          hbase.regionserver.wal.enablecompression hbase.regionserver.wal.encryption
          hbase.rpc.protection hbase.rpc.read.timeout hbase.rs.cachecompactedblocksonwrite
          hbase.rs.evictblocksonclose hbase.rs.prefetchblocksonopen hbase.server.netty.tls.enabled
          hbase.wal.hsync hbase.wal.provider hbase.wal.storage.policy
          hbase.zookeeper.property.maxSessionTimeout hbase.zookeeper.property.tickTime
          hfile.onheap.block.cache.fixed.size io.storefile.bloom.enabled
          """);

  private static final String SCENARIO =
      """
      duration: 1h
      tables: {t: {rowkey: '{time}'}}
      workloads: {w: {put: t, rate: 10/s, cells: {cf: {size: 1KB}}}}
      """;

  @TempDir private Path folder;

  enum Way {
    SCENARIO,
    SITE_FILE,
    IMPORTED_SITE_FILE,
    IMPORTED_TABLE
  }

  @ParameterizedTest
  @EnumSource
  void aChangedKeyIsNamedIfAndOnlyIfItMatters(Way way) throws Exception {
    Map<String, String> changed = new TreeMap<>();
    RealKeysTest.addXmlDefaults(changed);
    assertThat(changed).hasSizeGreaterThan(200).containsKeys(MATTER.toArray(String[]::new));
    MATTER_IN_CODE.forEach(key -> changed.put(key, ""));
    changed.replaceAll((key, value) -> "77");

    assertThat(named(way, changed))
        .containsExactlyInAnyOrderElementsOf(
            changed.keySet().stream()
                .filter(key -> MATTER.contains(key) || MATTER_IN_CODE.contains(key))
                .filter(key -> ModelledKeys.find(key).isEmpty())
                .toList());
  }

  @ParameterizedTest
  @EnumSource
  void defaultsAreNotNamed(Way way) throws Exception {
    Map<String, String> defaults = new TreeMap<>();
    RealKeysTest.addXmlDefaults(defaults);
    defaults.put("hbase.master.balancer.maxRitPercent", "1");
    defaults.put("hbase.wal.provider", "asyncfs");
    defaults.put("hbase.quota.enabled", "FALSE");

    assertThat(named(way, defaults)).isEmpty();
  }

  /** The keys that the warnings name, when those that are not modelled are given in some way. */
  private List<String> named(Way way, Map<String, String> given) throws IOException {
    Map<String, String> keys = new TreeMap<>(given);
    keys.keySet().removeIf(key -> ModelledKeys.find(key).isPresent());
    String properties = join(keys, "<property><name>%s</name><value>%s</value></property>\n");
    Path site = write("site.xml", "<configuration>\n" + properties + "</configuration>");
    List<String> warnings =
        switch (way) {
          case SCENARIO -> warningsOf("hbase:\n" + join(keys, "  %s: '%s'\n"));
          case SITE_FILE -> warningsOf("hbase_site: site.xml");
          case IMPORTED_SITE_FILE -> Importer.read(List.of(site), List.of()).warnings();
          case IMPORTED_TABLE -> {
            String script =
                "create 't', 'cf', CONFIGURATION => {" + join(keys, "'%s' => '%s',\n") + "}";
            yield Importer.read(List.of(write("create.hbase", script)), List.of()).warnings();
          }
        };
    return warnings.stream()
        .map(warning -> warning.replaceFirst(".* (\\S+): a real key, but not modelled.*", "$1"))
        .toList();
  }

  private List<String> warningsOf(String more) throws IOException {
    return new ScenarioFile(write("s.yaml", SCENARIO + more)).read(List.of()).warnings();
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static String join(Map<String, String> keys, String format) {
    return keys.entrySet().stream()
        .map(entry -> String.format(format, entry.getKey(), entry.getValue()))
        .collect(Collectors.joining());
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
