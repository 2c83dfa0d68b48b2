package org.isofront.format.nrrd;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.isofront.api.format.Limits;
import org.isofront.formats.Detached;
import org.isofront.formats.HeaderLines;
import org.isofront.formats.Words;

/**
 * The text of a header.
 *
 * @param fields by name, in lower case and without spaces
 * @param pairs the key/value pairs, with their escapes undone
 * @param listed the names that follow "data file: LIST"
 * @param end where attached data start
 */
record Header(
    Map<String, String> fields, Map<String, String> pairs, List<String> listed, long end) {
  static final String DATA_FILE = "datafile";

  private static final Pattern ESCAPE = Pattern.compile("\\\\([n\\\\])");

  static Header read(Path file) throws IOException {
    Map<String, String> fields = new HashMap<>();
    Map<String, String> pairs = new HashMap<>();
    try (HeaderLines lines = new HeaderLines(file, 0)) {
      if (!lines.next().orElse("").startsWith("NRRD")) {
        throw Limits.damaged("it does not start with NRRD");
      }
      for (String line = lines.next().orElse(""); !line.isEmpty(); line = lines.next().orElse("")) {
        if (!line.startsWith("#") && !line.isBlank()) {
          parse(line, fields, pairs);
        }
        if (Detached.isList(fields.getOrDefault(DATA_FILE, ""))) {
          return new Header(fields, pairs, lines.rest(), 0);
        }
      }
      return new Header(fields, pairs, List.of(), lines.position());
    }
  }

  private static void parse(String line, Map<String, String> fields, Map<String, String> pairs) {
    int pair = line.indexOf(":=");
    int field = line.indexOf(':');
    if (pair >= 0 && (pair == field || !line.startsWith(": ", field))) {
      pairs.put(
          line.substring(0, pair),
          ESCAPE
              .matcher(line.substring(pair + 2))
              .replaceAll(escape -> escape.group(1).equals("n") ? "\n" : "\\\\"));
    } else if (field < 0) {
      throw Limits.damaged("the header's line " + Words.quote(line) + " is no field");
    } else if (fields.put(key(line.substring(0, field)), line.substring(field + 1).strip())
        != null) {
      throw Limits.damaged(
          "the field " + Words.quote(line.substring(0, field)) + " is given twice");
    }
  }

  static String escape(String value) {
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace('\r', ' ');
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replace(" ", "");
  }

  Optional<String> find(String name) {
    return Optional.ofNullable(fields.get(key(name)));
  }

  /** Returns a field that must be there, in lower case. */
  String require(String name) {
    return find(name)
        .orElseThrow(() -> Limits.damaged("the field '" + name + "' is missing"))
        .toLowerCase(Locale.ROOT);
  }
}
