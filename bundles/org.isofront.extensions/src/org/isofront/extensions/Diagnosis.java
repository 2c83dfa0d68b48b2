package org.isofront.extensions;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Says in plain words why a bundle does not start. Each text completes "it …". */
final class Diagnosis {
  private static final Pattern NAME = Pattern.compile("\\(osgi\\.[\\w.]+=([^)]+)\\)");
  private static final Pattern VERSION = Pattern.compile("\\(version>?=([^)]+)\\)");

  private Diagnosis() {}

  static String of(Bundle bundle, BundleException failure, FrameworkWiring wiring) {
    return bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
        .filter(need -> !need.getDirectives().containsKey("resolution"))
        .filter(need -> need.getDirectives().getOrDefault("effective", "resolve").equals("resolve"))
        .filter(need -> wiring.findProviders(need).isEmpty())
        .findFirst()
        .map(need -> lacks(need, wiring))
        .orElseGet(() -> failed(rootCause(failure).toString()));
  }

  /** Explains a failure, given as one line or as a stack trace. */
  static String failed(String trace) {
    String cause =
        trace.substring(
            trace.contains("Caused by: ")
                ? trace.lastIndexOf("Caused by: ") + "Caused by: ".length()
                : 0);
    return "failed as it started ("
        + cause.lines().findFirst().orElse("")
        + "); its author must mend that";
  }

  private static Throwable rootCause(Throwable failure) {
    return failure.getCause() == null ? failure : rootCause(failure.getCause());
  }

  private static String lacks(BundleRequirement need, FrameworkWiring wiring) {
    String filter = need.getDirectives().getOrDefault("filter", "");
    String name = group(NAME, filter);
    String version = group(VERSION, filter);
    return switch (need.getNamespace()) {
      case "osgi.ee" ->
          "needs Java "
              + version
              + ", and this is Java "
              + Runtime.version().feature()
              + "; compile it for this one";
      case BundleRevision.PACKAGE_NAMESPACE -> lacksPackage(name, version, wiring);
      case BundleRevision.BUNDLE_NAMESPACE -> "needs the bundle " + name + "; install that first";
      default -> "needs " + filter + ", which nothing provides; install the bundle that does first";
    };
  }

  private static String lacksPackage(String name, String version, FrameworkWiring wiring) {
    Optional<String> present =
        Stream.of(wiring.getBundle().getBundleContext().getBundles())
            .flatMap(bundle ->
                bundle
                    .adapt(BundleRevision.class)
                    .getDeclaredCapabilities(BundleRevision.PACKAGE_NAMESPACE)
                    .stream())
            .map(BundleCapability::getAttributes)
            .filter(export -> name.equals(export.get(BundleRevision.PACKAGE_NAMESPACE)))
            .map(export -> String.valueOf(export.get("version")))
            .findFirst();
    String lack =
        present.isPresent()
            ? "needs version "
                + version
                + " of the package "
                + name
                + ", and this product has "
                + present.get()
            : "imports the package " + name + ", which no installed bundle offers";
    return lack
        + (name.startsWith("org.isofront.")
            ? "; update Isofront, or build the bundle against this product's SDK"
            : "; install that library's bundle first, or embed the library");
  }

  private static String group(Pattern pattern, String filter) {
    Matcher match = pattern.matcher(filter);
    return match.find() ? match.group(1) : "";
  }
}
