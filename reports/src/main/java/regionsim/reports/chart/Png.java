package regionsim.reports.chart;

import com.pngencoder.PngEncoder;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** A figure as a PNG file of 1600 by 900 pixels. */
final class Png {
  private static final int WIDTH = 1600;
  private static final int HEIGHT = WIDTH * PictureLayout.HEIGHT / PictureLayout.WIDTH;

  /** This is the highest of Deflate's quick levels. */
  private static final int COMPRESSION = 3;

  private Png() {}

  static byte[] of(Picture figure) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    double zoom = (double) WIDTH / PictureLayout.WIDTH;
    graphics.scale(zoom, zoom);
    PictureLayout.draw(figure, graphics);
    graphics.dispose();
    // ImageIO takes seven times as long on a JVM that has just started.
    return new PngEncoder()
        .withBufferedImage(image)
        .withCompressionLevel(COMPRESSION)
        .withMultiThreadedCompressionEnabled(false)
        .toBytes();
  }
}
