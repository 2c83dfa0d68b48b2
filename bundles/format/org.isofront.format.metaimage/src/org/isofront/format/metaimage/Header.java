package org.isofront.format.metaimage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.api.format.Limits;
import org.isofront.formats.Detached;
import org.isofront.formats.HeaderLines;
import org.isofront.formats.Words;

/**
 * The text of a header, which ends with the field ElementDataFile.
 *
 * @param fields by name in lower case
 * @param listed the names that follow "ElementDataFile = LIST"
 * @param end where local data start
 */
record Header(Map<String, String> fields, List<String> listed, long end) {
  static final String DATA_FILE = "ElementDataFile";

  static Header read(Path file) throws IOException {
    Map<String, String> fields = new HashMap<>();
    try (HeaderLines lines = new HeaderLines(file, 0)) {
      while (true) {
        String[] field =
            lines
                .next()
                .orElseThrow(() -> Limits.damaged("its header ends without " + DATA_FILE))
                .split("[=:]", 2);
        if (field.length == 2) {
          fields.put(field[0].strip().toLowerCase(Locale.ROOT), field[1].strip());
          if (field[0].strip().equalsIgnoreCase(DATA_FILE)) {
            return new Header(
                fields,
                Detached.isList(field[1].strip()) ? lines.rest() : List.of(),
                lines.position());
          }
        }
      }
    }
  }

  /** Returns the first that is given of some fields that mean the same. */
  Optional<String> find(String... names) {
    return Stream.of(names)
        .flatMap(name -> Stream.ofNullable(fields.get(name.toLowerCase(Locale.ROOT))))
        .findFirst();
  }

  String require(String name) {
    return find(name).orElseThrow(() -> Limits.damaged("the field " + name + " is missing"));
  }

  Optional<Boolean> flag(String... names) {
    return find(names).map(value -> value.matches("(?s)[Tt1].*"));
  }

  Optional<double[]> numbers(int count, String... names) {
    return find(names)
        .map(text ->
            Words.numbers(
                names[0], String.join(" ", Words.of(text).stream().limit(count).toList()), count));
  }
}
