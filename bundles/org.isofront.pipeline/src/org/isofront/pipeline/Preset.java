package org.isofront.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;

/**
 * A pipeline file that a bundle ships as {@code presets/<id>.yaml}. Its first line is a comment
 * that sums it up.
 */
public record Preset(String id, String text, String bundle, String version) {
  static Preset read(URL file, String bundle, String version) {
    try (InputStream stream = file.openStream()) {
      return new Preset(
          file.getPath().replaceFirst(".*/(.*)\\.yaml$", "$1"),
          new String(stream.readAllBytes(), StandardCharsets.UTF_8),
          bundle,
          version);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public String summary() {
    return text.lines()
        .limit(1)
        .filter(line -> line.startsWith("#"))
        .map(line -> line.substring(1).strip())
        .findFirst()
        .orElse("");
  }

  public Pipeline pipeline() {
    return PipelineFile.parse(text, "the preset " + id);
  }
}
