package org.isofront.experiment.report;

import java.util.Base64;

/** Text in HTML and SVG. */
final class Markup {
  private Markup() {}

  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;")
        .replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
  }

  /** Returns an element around a text. */
  static String tag(String name, String text) {
    return "<" + name + ">" + escape(text) + "</" + name + ">";
  }

  static String caption(String text) {
    return "<p class=\"caption\">" + escape(text) + "</p>\n";
  }

  /** Returns markup that is folded away under a title. */
  static String folded(String title, String html) {
    return "<details>" + tag("summary", title) + html + "</details>\n";
  }

  /** Returns an address that holds a file's bytes. */
  static String embedded(String type, byte[] bytes) {
    return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
  }
}
