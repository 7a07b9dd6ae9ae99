package regionsim.scenarios.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the JSON that a server answered with into a tree. */
public final class JsonFile {
  /** A JVM prints NaN for a ratio of no events, and a terminal may break a long string. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .build();

  /** A command line, HTTP's headers or a progress meter may come before the document. */
  private static final Pattern START = Pattern.compile("(?m)^\\h*+\\{\\s*+\"");

  private final Path file;
  private final JsonParser parser;
  private final long linesBefore;

  private JsonFile(Path file, JsonParser parser, long linesBefore) {
    this.file = file;
    this.parser = parser;
    this.linesBefore = linesBefore;
  }

  /** Whether the text holds a JSON object in which the key occurs. */
  public static boolean hasKey(String text, String key) {
    return text.contains('"' + key + '"') && START.matcher(plain(text)).find();
  }

  /** The objects of the text. There are several where answers were appended to one file. */
  public static List<Node> read(Path file, String text) {
    String plain = plain(text);
    List<Node> documents = new ArrayList<>();
    Matcher start = START.matcher(plain);
    while (start.find()) {
      long before = plain.substring(0, start.start()).lines().count();
      try (JsonParser parser = JSON.createParser(plain.substring(start.start()))) {
        documents.add(new JsonFile(file, parser, before).document());
        start.region(
            start.start() + (int) parser.currentLocation().getCharOffset(), plain.length());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return documents;
  }

  /** A web page turns blanks into no-break ones. */
  private static String plain(String text) {
    return text.replace('\u00A0', ' ');
  }

  private Node document() throws IOException {
    try {
      parser.nextToken();
      return node();
    } catch (JsonProcessingException e) {
      boolean cut =
          e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input");
      throw new BadInputException(
          new FilePosition(file, linesBefore + parser.currentLocation().getLineNr()),
          (cut ? "the JSON is cut short" : "not valid JSON: " + e.getOriginalMessage())
              + "; save the answer whole, as with curl -o");
    }
  }

  private Node node() throws IOException {
    FilePosition place =
        new FilePosition(file, linesBefore + parser.currentTokenLocation().getLineNr());
    if (parser.isExpectedStartArrayToken()) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(node());
      }
      return new Node.Sequence(items, place);
    }
    if (parser.isExpectedStartObjectToken()) {
      Map<String, Node.Entry> entries = new LinkedHashMap<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String key = parser.currentName();
        parser.nextToken();
        Node value = node();
        entries.put(key, new Node.Entry(value.place(), value));
      }
      return new Node.Mapping(entries, place);
    }
    boolean quoted = parser.hasToken(JsonToken.VALUE_STRING);
    return new Node.Scalar(parser.getText(), quoted ? Node.Style.QUOTED : Node.Style.PLAIN, place);
  }
}
