package regionsim.reports.chart;

import java.awt.Dimension;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DefaultErrorHandler;
import org.apache.batik.svggen.DefaultExtensionHandler;
import org.apache.batik.svggen.DefaultStyleHandler;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** A figure as an SVG file that scales, and whose text stays text. */
final class Svg {
  private Svg() {}

  static byte[] of(Picture figure) throws IOException {
    SVGGraphics2D graphics = new SVGGraphics2D(new Context(newDocument()), false);
    graphics.setSVGCanvasSize(new Dimension(PictureLayout.WIDTH, PictureLayout.HEIGHT));
    PictureLayout.draw(figure, graphics);
    Element root = graphics.getRoot();
    root.setAttribute("viewBox", "0 0 " + PictureLayout.WIDTH + " " + PictureLayout.HEIGHT);
    StringWriter text = new StringWriter();
    graphics.stream(root, text, false, false);
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static Document newDocument() {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Batik's own contexts share one number format, which threads would garble. */
  private static final class Context extends SVGGeneratorContext {
    Context(Document document) {
      super(document);
      setIDGenerator(new SVGIDGenerator());
      setExtensionHandler(new DefaultExtensionHandler());
      setImageHandler(new ImageHandlerBase64Encoder());
      setStyleHandler(new DefaultStyleHandler());
      setErrorHandler(new DefaultErrorHandler());
      decimalFormat = new DecimalFormat("0.#", DecimalFormatSymbols.getInstance(Locale.ROOT));
    }
  }
}
