package org.isofront.extensions;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.isofront.image.InputException;

/**
 * What the user has chosen, besides which jars to install. Its sets may be changed.
 *
 * @param stopped the {@linkplain Extension#key keys} of the bundles that are switched off
 * @param watched each watched folder, with the stamp of its jars when they were last installed
 */
record Choices(Set<String> stopped, Map<Path, String> watched) {
  private static final String FORMAT = "1";
  private static final String STOPPED = "stopped.";
  private static final String WATCHED = "watched.";

  static Choices read(Path file) throws IOException {
    Choices choices = new Choices(new TreeSet<>(), new TreeMap<>());
    if (!Files.exists(file)) {
      return choices;
    }
    Properties entries = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      entries.load(reader);
    } catch (IllegalArgumentException | CharacterCodingException _) {
      entries.clear();
    }
    if (!FORMAT.equals(entries.getProperty("format"))) {
      throw new InputException(
          file + " is damaged or from a newer Isofront; update Isofront, or delete the file");
    }
    for (String key : entries.stringPropertyNames()) {
      if (key.startsWith(STOPPED)) {
        choices.stopped.add(key.substring(STOPPED.length()));
      } else if (key.startsWith(WATCHED)) {
        choices.watched.put(Path.of(key.substring(WATCHED.length())), entries.getProperty(key));
      }
    }
    return choices;
  }

  void write(Path file) throws IOException {
    Properties entries = new Properties();
    entries.setProperty("format", FORMAT);
    stopped.forEach(key -> entries.setProperty(STOPPED + key, "true"));
    watched.forEach((folder, stamp) -> entries.setProperty(WATCHED + folder, stamp));
    try (Writer writer = Files.newBufferedWriter(file)) {
      entries.store(writer, "Written by \"isofront bundle\" and the workbench");
    }
  }
}
