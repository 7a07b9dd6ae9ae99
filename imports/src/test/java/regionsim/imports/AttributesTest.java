package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.Scenario;
import regionsim.scenario.Write;
import regionsim.settings.ReadSettings;
import regionsim.settings.Settings;

/** An attribute that the scenario does not carry is named if, and only if, it changes a result. */
class AttributesTest extends ImportTestBase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          BLOCKCACHE => false | BLOCKCACHE
          BLOOMFILTER => 'ROWPREFIX_FIXED_LENGTH' | BLOOMFILTER
          COMPRESSION_COMPACT => 'GZ' | COMPRESSION_COMPACT
          COMPRESSION_COMPACT_MAJOR => 'NONE' |
          COMPRESS_TAGS => false |
          CONFIGURATION => {'hbase.hregion.compacting.memstore.type' => 'BASIC'} | memstore.type
          CONFIGURATION => {'hbase.io.compress.zstd.level' => 9} | zstd.level
          DATA_BLOCK_ENCODING => 'PREFIX_TREE' | PREFIX_TREE
          DATA_BLOCK_ENCODING => 'ROW_INDEX_V1' |
          DFS_REPLICATION => 2 | DFS_REPLICATION
          ENCRYPTION => 'AES' | ENCRYPTION
          EVICT_BLOCKS_ON_CLOSE => true | EVICT_BLOCKS_ON_CLOSE
          INDEX_BLOCK_ENCODING => 'PREFIX_TREE' | INDEX_BLOCK_ENCODING
          IN_MEMORY => true | IN_MEMORY
          IN_MEMORY => false |
          IN_MEMORY_COMPACTION => 'EAGER' | IN_MEMORY_COMPACTION
          IS_MOB => true | IS_MOB
          MOB_THRESHOLD => 1000 |
          KEEP_DELETED_CELLS => true | KEEP_DELETED_CELLS
          MIN_VERSIONS => 1, TTL => 60 | MIN_VERSIONS
          MIN_VERSIONS => 1 |
          NEW_VERSION_BEHAVIOR => true | NEW_VERSION_BEHAVIOR
          REPLICATION_SCOPE => 1 | REPLICATION_SCOPE
          STORAGE_POLICY => 'ONE_SSD' | STORAGE_POLICY
          }, {COMPACTION_ENABLED => false | COMPACTION_ENABLED
          }, {CONFIGURATION => {'hbase.rsgroup.name' => 'fast'} | hbase.rsgroup.name
          }, {CONFIGURATION => {'hbase.store.file-tracker.impl' => 'DEFAULT'} |
          }, {COPROCESSOR => 'com.example.Index' | coprocessors
          }, {ERASURE_CODING_POLICY => 'RS-6-3-1024k' | ERASURE_CODING_POLICY
          }, {NORMALIZER_TARGET_REGION_COUNT => 9 | NORMALIZER_TARGET_REGION_COUNT
          }, {OWNER => 'ann' |
          }, {REGION_REPLICATION => 2 | REGION_REPLICATION
          """)
  void isNamedIfItMatters(String attributes, String name) {
    Imported imported = imported("create 't', {NAME => 'cf', " + attributes + "}");

    assertThat(imported.warnings())
        .hasSize(name == null ? 0 : 1)
        .allMatch(warning -> warning.contains(name) && warning.contains("not modelled"));
  }

  @Test
  void cachesAndDurabilityAreCarried() {
    Path site =
        file(
            "site.xml",
            """
            <configuration>
              <property><name>hbase.bucketcache.ioengine</name><value>offheap</value></property>
              <property><name>hbase.bucketcache.size</name><value>102400</value></property>
              <property><name>hfile.block.cache.size</name><value>0.2</value></property>
              <property><name>hfile.block.index.cacheonwrite</name><value>true</value></property>
            </configuration>
            """);
    Path script =
        file(
            "create.hbase",
            """
            create 't', {NAME => 'a', CACHE_DATA_ON_WRITE => true, PREFETCH_BLOCKS_ON_OPEN => 'true'},
              {NAME => 'b', CACHE_INDEX_ON_WRITE => false}, DURABILITY => 'FSYNC_WAL'
            """);
    Imported imported = imported(site, script);
    Scenario scenario = scenario(imported);
    Settings a = scenario.table("t").family("a").settings();
    Settings b = scenario.table("t").family("b").settings();

    assertThat(imported.warnings()).isEmpty();
    assertThat(ReadSettings.offHeap(scenario.settings())).isEqualTo(100L << 30);
    assertThat(List.of(ReadSettings.CACHE_FLUSHED, ReadSettings.PREFETCH))
        .allMatch(a::get)
        .noneMatch(b::get);
    assertThat(b.get(ReadSettings.CACHE_INDEXES)).isTrue();
    assertThat(scenario.workloads().get(0).writes().get(0).durability())
        .isEqualTo(Write.Durability.FSYNC_WAL);
  }
}
