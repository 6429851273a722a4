package yall.report.chart;

import java.math.BigDecimal;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Writes one picture. Every value passes through {@link #escaped}, so no text becomes markup. */
final class Svg {
  /** Narrow enough to be read on a phone. A laptop shows two side by side. */
  static final int PANEL = 400;

  private final StringBuilder body = new StringBuilder();

  /** An empty element, with the names and values of its attributes in turn. */
  void add(String tag, Object... attributes) {
    open(tag, attributes).append("/>\n");
  }

  /** The same with a tooltip. */
  void addTitled(String title, String tag, Object... attributes) {
    open(tag, attributes).append("><title>" + escaped(title) + "</title></" + tag + ">\n");
  }

  /** {@code y} is the middle of the line. */
  void text(double x, double y, String text, Object... attributes) {
    open("text", attributes)
        .append(" x=\"%s\" y=\"%s\" dy=\".35em\">".formatted(number(x), number(y)))
        .append(escaped(text))
        .append("</text>\n");
  }

  /** A quiet label, whose {@code anchor} is start, middle or end. */
  void label(double x, double y, String text, String anchor) {
    text(x, y, text, "text-anchor", anchor, "opacity", ".75");
  }

  /** A long one loses its middle, since its end says what is measured. */
  void heading(String text) {
    text(
        0,
        9,
        StringUtils.abbreviateMiddle(text, "...", 46),
        "font-weight",
        "bold",
        "font-size",
        "14");
  }

  void gridLine(double x1, double y1, double x2, double y2) {
    String path = "M" + point(x1, y1) + "L" + point(x2, y2);
    add("path", "d", path, "stroke", "currentColor", "opacity", ".13");
  }

  /** It has a size of its own, since MLflow shows a file without one as nothing. */
  String finish(String description, int width, double height) {
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
        role="img" aria-label="%3$s" font-family="sans-serif" font-size="13" fill="currentColor">
        %4$s</svg>
        """
        .formatted(width, number(height), escaped(description), body);
  }

  static String point(double x, double y) {
    return number(x) + " " + number(y);
  }

  private StringBuilder open(String tag, Object... attributes) {
    body.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      String text = value instanceof Double real ? number(real) : escaped(value.toString());
      body.append(' ').append(attributes[i]).append("=\"").append(text).append('"');
    }
    return body;
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(10 * value), 1).stripTrailingZeros().toPlainString();
  }

  private static String escaped(String text) {
    return StringEscapeUtils.escapeXml10(text);
  }
}
