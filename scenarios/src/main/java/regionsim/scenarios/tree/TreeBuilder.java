package regionsim.scenarios.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import regionsim.scenarios.tree.Node.Entry;
import regionsim.scenarios.tree.Node.Mapping;
import regionsim.scenarios.tree.Node.Scalar;
import regionsim.scenarios.tree.Node.Style;

/** Builds the tree from the parser's events, which lets it stop as soon as a limit is passed. */
final class TreeBuilder {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_NODES = 1_000_000;

  /** Each use of a long text is read anew, so it counts as one value for so many characters. */
  private static final int CHARACTERS_PER_NODE = 32;

  /** The escapes that YAML spoils in a rowkey. Any other gives the very byte that it names. */
  private static final Pattern BYTE_ESCAPE =
      Pattern.compile("(?i)(?<!\\\\)(?:\\\\\\\\)*+\\\\x(?:[89a-f]|5c|7b|7d)");

  /** An alias counts as all the nodes that it stands for, and as deep. */
  private record Anchored(Node node, int size, int height) {}

  private final int[] codePoints;
  private final Parser parser;
  private final IntFunction<FilePosition> places;
  private final Problems problems;
  private final Map<Anchor, Anchored> anchors = new HashMap<>();
  private int nodes;
  private int deepest;

  TreeBuilder(String text, IntFunction<FilePosition> places, Problems problems) {
    // With the whole text in one buffer, a long scalar is not copied again and again.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(YamlFile.MAX_MEGABYTES << 20)
            .setBufferSize(text.length() + 1)
            .build();
    this.codePoints = text.codePoints().toArray();
    this.parser = new ParserImpl(settings, new StreamReader(settings, text));
    this.places = places;
    this.problems = problems;
  }

  /** The one document that has content, or a null scalar if there is none. */
  Node document() {
    Node document = new Scalar("", Style.PLAIN, places.apply(0));
    while (parser.hasNext()) {
      if (parser.next().getEventId() != Event.ID.DocumentStart) {
        continue;
      }
      Node next = node(0);
      if (document.isNull()) {
        document = next;
      } else if (!next.isNull()) {
        throw problems.fatal(
            next.place(),
            "a second document starts here; a file holds one scenario, so remove the ---");
      }
    }
    return document;
  }

  private Node node(int depth) {
    NodeEvent event = (NodeEvent) parser.next();
    FilePosition place = places.apply(YamlFile.lineOf(event.getStartMark()));
    if (event instanceof AliasEvent alias) {
      Anchored target = anchors.get(alias.getAlias());
      if (target == null) {
        throw problems.fatal(place, "*" + alias.getAlias() + " names no complete anchor above it");
      }
      count(target.size(), depth + target.height(), place);
      return target.node();
    }
    int nodesBefore = nodes;
    int deepestBefore = deepest;
    deepest = 0;
    int length = event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0;
    count(1 + length / CHARACTERS_PER_NODE, depth, place);
    Node node =
        switch (event.getEventId()) {
          case SequenceStart -> sequence(place, depth);
          case MappingStart -> mapping(place, depth);
          default -> scalar((ScalarEvent) event, place);
        };
    event
        .getAnchor()
        .ifPresent(
            name -> anchors.put(name, new Anchored(node, nodes - nodesBefore, deepest - depth)));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private void count(int more, int depth, FilePosition place) {
    nodes += more;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) {
      throw problems.fatal(place, "nested deeper than the limit of " + MAX_DEPTH + " levels");
    }
    if (nodes > MAX_NODES) {
      throw problems.fatal(
          place, "more values than the limit of " + MAX_NODES + ", with aliases written out");
    }
  }

  private Node scalar(ScalarEvent event, FilePosition place) {
    event
        .getTag()
        .filter(tag -> !tag.matches("tag:yaml\\.org,2002:(str|int|float|bool|timestamp)"))
        .ifPresent(
            tag ->
                problems.error(
                    place,
                    "the YAML tag "
                        + tag
                        + " is not read; write the value as text, in quotes if it starts with !"));
    Style style = event.isPlain() ? Style.PLAIN : Style.QUOTED;
    if (event.isDQuoted()) {
      int start = event.getStartMark().orElseThrow().getIndex();
      int end = event.getEndMark().orElseThrow().getIndex();
      if (BYTE_ESCAPE.matcher(new String(codePoints, start, end - start)).find()) {
        style = Style.LOST_BYTE;
      }
    }
    return new Scalar(event.getValue(), style, place);
  }

  private Node sequence(FilePosition place, int depth) {
    List<Node> items = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth + 1));
    }
    parser.next();
    return new Node.Sequence(items, place);
  }

  private Node mapping(FilePosition place, int depth) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Node key = node(depth + 1);
      Node value = node(depth + 1);
      if (key instanceof Scalar name) {
        Entry first = entries.putIfAbsent(name.text(), new Entry(key.place(), value));
        if (first != null) {
          problems.error(
              key.place(),
              "'" + name.text() + "' is given twice, first at " + first.place() + "; remove one");
        }
      } else {
        problems.error(key.place(), "a key must be a name; put text that holds { or [ in quotes");
      }
    }
    parser.next();
    Entry merged = entries.remove("<<");
    if (merged != null) {
      merge(merged.value(), entries);
    }
    return new Mapping(entries, place);
  }

  /** YAML's {@code <<: *anchor}, which supplies the keys that a map lacks. */
  private void merge(Node source, Map<String, Entry> entries) {
    if (source instanceof Mapping mapping) {
      mapping.entries().forEach(entries::putIfAbsent);
    } else if (source instanceof Node.Sequence list) {
      list.items().forEach(item -> merge(item, entries));
    } else {
      problems.error(source.place(), "<< takes a map, such as *defaults");
    }
  }
}
