package regionsim.reports.chart;

import java.awt.Color;

/** Okabe and Ito's palette, which colour-blind readers can tell apart, three more, and greys. */
public enum Colour {
  BLUE(0x0072B2),
  SKY(0x56B4E9),
  GREEN(0x009E73),
  ORANGE(0xE69F00),
  VERMILION(0xD55E00),
  PURPLE(0xCC79A7),
  YELLOW(0xF0E442),
  WINE(0x882255),
  OLIVE(0x999933),
  INDIGO(0x332288),
  BLUSH(0xFBE5D6),
  INK(0x1F2933),
  SLATE(0x5F6B76),
  GREY(0xA5ADB5),
  GRID(0xE6E9EC);

  private final int rgb;

  Colour(int rgb) {
    this.rgb = rgb;
  }

  Color paint() {
    return new Color(rgb);
  }
}
