package regionsim.validation.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.procedure2.Procedure;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.replication.ReplicationPeer;
import org.apache.hadoop.hbase.zookeeper.ZKWatcher;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;

/** Derives the list by which the reader tells a real key from a misspelt one. */
class RealKeysTest {
  /** A string in a class file's constant pool: its tag, its length and its text. */
  private static final Pattern CONSTANT =
      Pattern.compile(
          "(?s)\\x01\\x00(.)((?:hbase|hfile|io\\.storefile|zookeeper"
              + "|prefix_split_key_policy|(?:Delimited)?KeyPrefixRegionSplitPolicy(?!\\.java))\\.[\\w.-]*\\w)");

  @Test
  void theShippedListIsHbasesAndHoldsEveryModelledKey() throws Exception {
    Map<String, String> real = new TreeMap<>();
    for (Class<?> member :
        List.of(
            HConstants.class,
            Connection.class,
            HRegion.class,
            Procedure.class,
            ReplicationPeer.class,
            ZKWatcher.class)) {
      addConstants(
          new File(member.getProtectionDomain().getCodeSource().getLocation().toURI()), real);
    }
    addXmlDefaults(real);
    Path derived = Path.of("target", "real-keys.properties");
    Files.write(
        derived, real.entrySet().stream().map(e -> e.toString().replaceFirst("=$", "")).toList());
    Properties shipped = new Properties();
    try (InputStream in = ConfigLayer.class.getResourceAsStream("real-keys.properties")) {
      shipped.load(in);
    }

    assertThat(shipped).as("the list, to be renewed from %s", derived).isEqualTo(real);
    assertThat(ModelledKeys.all()).map(Setting::key).isSubsetOf(real.keySet());
  }

  private static void addConstants(File file, Map<String, String> keys) throws IOException {
    try (ZipFile jar = new ZipFile(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          byte[] bytes = jar.getInputStream(entry).readAllBytes();
          Matcher constant = CONSTANT.matcher(new String(bytes, StandardCharsets.ISO_8859_1));
          while (constant.find()) {
            if (constant.group(1).charAt(0) == constant.group(2).length()) {
              keys.put(constant.group(2), "");
            }
          }
        }
      }
    }
  }

  static void addXmlDefaults(Map<String, String> keys) throws Exception {
    try (InputStream xml = HConstants.class.getResourceAsStream("/hbase-default.xml")) {
      NodeList properties =
          DocumentBuilderFactory.newDefaultInstance()
              .newDocumentBuilder()
              .parse(xml)
              .getElementsByTagName("property");
      for (int i = 0; i < properties.getLength(); i++) {
        Element property = (Element) properties.item(i);
        String value = child(property, "value");
        keys.put(child(property, "name"), value.matches("[\\w.-]+") ? value : "");
      }
    }
  }

  private static String child(Element parent, String name) {
    NodeList children = parent.getElementsByTagName(name);
    return children.getLength() == 0 ? "" : children.item(0).getTextContent().strip();
  }
}
