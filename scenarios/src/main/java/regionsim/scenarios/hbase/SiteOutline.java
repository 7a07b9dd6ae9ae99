package regionsim.scenarios.hbase;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.DTDInfo;
import org.codehaus.stax2.XMLStreamReader2;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;

/**
 * A first pass over a site file and its includes. Hadoop keeps no line numbers, and would fetch any
 * address that an include or a DTD names; this pass finds the former and refuses the latter.
 */
final class SiteOutline {
  private static final int MAX_FILES = 32;

  /** A value is bounded because Hadoop's variables can repeat it twenty times in each key. */
  private static final int MAX_VALUE_KILOBYTES = 32;

  private final XMLInputFactory factory = new WstxInputFactory();
  private final Path top;
  private final Map<String, FilePosition> places = new LinkedHashMap<>();
  private final Set<String> finals = new HashSet<>();
  private int files;

  private SiteOutline(Path top) {
    this.top = top;
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
  }

  /** Each key, and the place of the property that gives its value. */
  static Map<String, FilePosition> of(Path file) {
    SiteOutline outline = new SiteOutline(file);
    outline.scan(file);
    return outline.places;
  }

  private void scan(Path file) {
    try {
      XMLStreamReader xml =
          factory.createXMLStreamReader(new ByteArrayInputStream(InputFile.read(file)));
      Map<String, String> property = new HashMap<>();
      FilePosition start = new FilePosition(file, 0);
      boolean inside = false;
      while (xml.hasNext()) {
        int event = xml.next();
        FilePosition here = new FilePosition(file, xml.getLocation().getLineNumber());
        if (event == XMLStreamConstants.DTD) {
          checkDoctype(xml, here);
        } else if (xml.isEndElement() && xml.getLocalName().equals("property")) {
          add(property, start);
        } else if (xml.isStartElement()) {
          if (!inside && !xml.getLocalName().matches("configuration|property")) {
            throw new BadInputException(
                here, "is not a site file, which starts with <configuration>");
          }
          inside = true;
          start = xml.getLocalName().equals("property") ? here : start;
          element(xml, property, here);
        }
      }
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 0 : e.getLocation().getLineNumber();
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new BadInputException(new FilePosition(file, line), "not valid XML: " + cause);
    }
  }

  private static void checkDoctype(XMLStreamReader xml, FilePosition place)
      throws XMLStreamException {
    DTDInfo dtd = ((XMLStreamReader2) xml).getDTDInfo();
    String subset = dtd.getDTDInternalSubset();
    if (dtd.getDTDSystemId() != null || (subset != null && !subset.isBlank())) {
      throw new BadInputException(
          place, "a DOCTYPE that declares or loads anything is not read; remove it");
    }
  }

  private void element(XMLStreamReader xml, Map<String, String> property, FilePosition place)
      throws XMLStreamException {
    String element = xml.getLocalName();
    switch (element) {
      case "property" -> {
        property.clear();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
          property.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
      }
      case "name", "value", "final" -> property.put(element, xml.getElementText());
      case "include" -> {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
          if (xml.getAttributeLocalName(i).equals("href")) {
            include(xml.getAttributeValue(i), place);
          }
        }
      }
      default -> {}
    }
  }

  private void add(Map<String, String> property, FilePosition place) {
    String key = property.getOrDefault("name", "").strip();
    String value = property.getOrDefault("value", "");
    if (value.length() > MAX_VALUE_KILOBYTES << 10) {
      throw new BadInputException(
          place,
          key + ": its value is longer than the limit of " + MAX_VALUE_KILOBYTES + "KB; remove it");
    }
    if (!value.isEmpty() && !finals.contains(key)) {
      places.put(key, place);
    }
    if ("true".equals(property.get("final"))) {
      finals.add(key);
    }
  }

  private void include(String href, FilePosition place) {
    if (href.contains(":") || href.matches("[/\\\\]{2}.*")) {
      throw new BadInputException(
          place, "only local files are included; give a path in place of " + href);
    }
    if (++files > MAX_FILES) {
      throw new BadInputException(
          place, "more includes than the limit of " + MAX_FILES + "; does a file include itself?");
    }
    // Hadoop resolves even a nested include against the outermost file.
    Path included = top.resolveSibling(href);
    if (Files.exists(included)) {
      scan(included);
    }
  }
}
