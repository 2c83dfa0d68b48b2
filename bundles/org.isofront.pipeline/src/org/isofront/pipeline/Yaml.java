package org.isofront.pipeline;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.isofront.image.InputException;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A node of a YAML file that a user wrote. Scalars stay the text that was typed. Repeated keys,
 * aliases, a second document, more than 32 levels and more than a megabyte are refused.
 *
 * @param value a {@code String}, a list of nodes, or a map of them by key
 */
public record Yaml(String file, int line, Object value) {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_BYTES = 1 << 20;

  /** Reads a file in UTF-8. */
  public static Yaml read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new InputException(file + " is larger than the limit of 1 MB for a YAML file");
      }
      return parse(Files.readString(file), file.toString());
    } catch (CharacterCodingException notText) {
      throw new InputException(file + " is not UTF-8 text; save it as UTF-8", notText);
    } catch (IOException failure) {
      throw new InputException(
          file + " cannot be read; check its name and its permissions", failure);
    }
  }

  /** Parses a text, which messages call by the name of a file. */
  public static Yaml parse(String text, String file) {
    try {
      Iterator<Event> events =
          new Parse(LoadSettings.builder().build())
              .parseString(text.replaceFirst("^\uFEFF", ""))
              .iterator();
      events.next();
      if (!(events.next() instanceof DocumentStartEvent)) {
        throw new InputException(file + " is empty");
      }
      Yaml root = node(file, events.next(), events, 0);
      events.next();
      if (events.next() instanceof DocumentStartEvent) {
        throw new InputException(
            file + " holds a second document; remove the line \"---\" between them");
      }
      return root;
    } catch (MarkedYamlEngineException malformed) {
      int line = malformed.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
      throw new Yaml(file, line, "")
          .refusal("this is not YAML: " + malformed.getProblem() + noBreakSpace(text));
    } catch (YamlEngineException malformed) {
      throw new InputException(file + " is not YAML: " + malformed.getMessage(), malformed);
    }
  }

  /** Text that is copied from a page brings these, and no editor shows them. */
  private static String noBreakSpace(String text) {
    int place = text.indexOf('\u00A0');
    return place < 0
        ? ""
        : "; line "
            + text.substring(0, place + 1).lines().count()
            + " has a no-break space, so type its spaces again";
  }

  private static Yaml node(String file, Event first, Iterator<Event> events, int depth) {
    int line = first.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
    if (first instanceof AliasEvent || depth > MAX_DEPTH) {
      throw new Yaml(file, line, "")
          .refusal(
              depth > MAX_DEPTH
                  ? "nested deeper than the limit of 32 levels"
                  : "aliases are not read; write the value out");
    }
    if (first instanceof ScalarEvent scalar) {
      return new Yaml(file, line, scalar.getValue());
    }
    List<Yaml> children = new ArrayList<>();
    for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
      children.add(node(file, next, events, depth + 1));
    }
    return new Yaml(file, line, first instanceof SequenceStartEvent ? children : pairs(children));
  }

  private static Map<String, Yaml> pairs(List<Yaml> children) {
    Map<String, Yaml> pairs = new LinkedHashMap<>();
    for (int i = 0; i < children.size(); i += 2) {
      Yaml key = children.get(i);
      if (pairs.put(key.text(), children.get(i + 1)) != null) {
        throw key.refusal("\"" + key.text() + "\" is given twice; keep one");
      }
    }
    return pairs;
  }

  /** Returns a text as a YAML scalar that reads back as that text. */
  public static String quote(String text) {
    return text.matches("[\\w.+-][\\w.+@/-]*") && !text.equals("-")
        ? text
        : '"'
            + Pattern.compile("[\"\\\\\\p{Cc}\\u2028\\u2029]")
                .matcher(text)
                .replaceAll(special -> String.format("\\\\u%04x", (int) special.group().charAt(0)))
            + '"';
  }

  public boolean isText() {
    return value instanceof String;
  }

  public boolean isMapping() {
    return value instanceof Map;
  }

  /** Returns whether nothing was written here. */
  public boolean isEmpty() {
    return value.equals("");
  }

  public String text() {
    if (value instanceof String text) {
      return text;
    }
    throw refusal("a single value is expected here");
  }

  /** Returns the items of a list; any other node counts as a list of itself. */
  public List<Yaml> items() {
    if (value instanceof List<?> items) {
      return items.stream().map(Yaml.class::cast).toList();
    }
    return isEmpty() ? List.of() : List.of(this);
  }

  /** Returns the values of a mapping by key, in order. */
  @SuppressWarnings("unchecked") // Only pairs() makes the maps.
  public Map<String, Yaml> entries() {
    if (!isMapping() && !isEmpty()) {
      throw refusal("\"key: value\" is expected here, with a space after the colon");
    }
    return isEmpty() ? Map.of() : Collections.unmodifiableMap((Map<String, Yaml>) value);
  }

  /** Returns the error to throw about this node. */
  public InputException refusal(String cause) {
    return new InputException(file + ", line " + line + ": " + cause);
  }
}
