package org.isofront.extensions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.isofront.image.InputException;
import org.osgi.framework.Bundle;
import org.osgi.framework.Version;

/**
 * A bundle's symbolic name and its version without the qualifier. Another build of a release
 * replaces it; another release stands beside it.
 */
public record Release(String name, String version) {
  private static final Pattern FILE = Pattern.compile("([\\w.-]+)_(\\d+\\.\\d+\\.\\d+)\\.jar");

  static Release of(Bundle bundle) {
    return of(bundle.getSymbolicName(), bundle.getVersion());
  }

  private static Release of(String name, Version version) {
    return new Release(
        name, version.getMajor() + "." + version.getMinor() + "." + version.getMicro());
  }

  /**
   * Reads the release from a jar's manifest.
   *
   * @param shown is the name by which the user knows the jar
   */
  static Release read(Path jar, Path shown) {
    try (JarFile file = new JarFile(jar.toFile())) {
      Attributes headers =
          Objects.requireNonNullElseGet(file.getManifest(), Manifest::new).getMainAttributes();
      String name =
          Objects.requireNonNullElse(headers.getValue("Bundle-SymbolicName"), "")
              .split(";", -1)[0]
              .strip();
      if (!name.matches("\\w[\\w.-]{0,199}")) {
        throw new InputException(
            shown
                + " is a jar but no OSGi bundle: its manifest lacks a valid Bundle-SymbolicName. "
                + "Build it with bnd, as a project from \"isofront bundle new\" does");
      }
      return of(name, Version.parseVersion(headers.getValue("Bundle-Version")));
    } catch (IOException damage) {
      throw new InputException(
          shown + " is not a jar, or is cut off; give the jar that the build leaves in target/",
          damage);
    } catch (IllegalArgumentException malformed) {
      throw new InputException(
          shown + " has a Bundle-Version that is not of the form 1.2.3; correct it and build again",
          malformed);
    }
  }

  static Optional<Release> ofFileName(Path file) {
    Matcher parts = FILE.matcher(file.getFileName().toString());
    return parts.matches()
        ? Optional.of(new Release(parts.group(1), parts.group(2)))
        : Optional.empty();
  }

  String fileName() {
    return name + "_" + version + ".jar";
  }

  /**
   * Returns {@code name@version}, which {@link Extensions} takes as the name of this release alone.
   */
  @Override
  public String toString() {
    return name + "@" + version;
  }
}
