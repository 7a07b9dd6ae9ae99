package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** An editor that applies the published JSON Schema finds no fault in an imported scenario. */
class ImportSchemaTest extends ImportTestBase {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "create-tables.hbase hbase-site.xml",
        "describe-1.x.txt site-tuning.xml",
        "describe-2.x.txt",
        "status-detailed.txt",
        "ycsb-workload.properties"
      })
  void importedScenariosAreValid(String names) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(json.readTree(Path.of("../docs/scenario.schema.json").toFile()));
    Path[] samples = Stream.of(names.split(" ")).map(ImportTestBase::sample).toArray(Path[]::new);
    Load yaml = new Load(LoadSettings.builder().setSchema(new CoreSchema()).build());
    JsonNode tree = json.valueToTree(yaml.loadFromString(imported(samples).yaml()));

    assertThat(schema.validate(tree)).isEmpty();
  }
}
