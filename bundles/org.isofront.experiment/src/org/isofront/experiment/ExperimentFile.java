package org.isofront.experiment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.Yaml;

/**
 * Reads experiments from YAML, in format 1. Paths become absolute: they lie relative to the file.
 */
public final class ExperimentFile {
  private static final List<String> KEYS =
      List.of("format", "title", "data", "methods", "metrics", "runners");
  private static final List<String> CHANGES = List.of("set", "grid", "choose");

  private final Path file;
  private final Catalogue catalogue;

  private ExperimentFile(Path file, Catalogue catalogue) {
    this.file = file;
    this.catalogue = catalogue;
  }

  public static Experiment read(Path file, Catalogue catalogue) {
    return new ExperimentFile(file, catalogue).experiment(Yaml.read(file));
  }

  private Experiment experiment(Yaml root) {
    Map<String, Yaml> entries = root.entries();
    Yaml nothing = new Yaml(root.file(), root.line(), "");
    Yaml format = entries.get("format");
    if (format != null && !format.text().equals("1")) {
      throw format.refusal(
          "format " + format.text() + " is not known; this version of Isofront reads format 1");
    }
    Map<String, String> protocol = parameters(root, Protocol.class, KEYS);
    Map<String, Map<String, String>> runners = new LinkedHashMap<>();
    entries
        .getOrDefault("runners", nothing)
        .entries()
        .forEach((id, node) -> runners.put(id, mapped(node, Yaml::text)));
    List<String> metrics =
        entries.getOrDefault("metrics", nothing).items().stream()
            .map(Yaml::text)
            .distinct()
            .toList();
    return new Experiment(
        entries.getOrDefault("title", nothing).text(),
        required(root, "data").items().stream().map(this::data).toList(),
        protocol,
        required(root, "methods").items().stream().flatMap(this::methods).toList(),
        metrics.isEmpty() ? Experiment.DEFAULT_METRICS : metrics,
        runners);
  }

  private static Yaml required(Yaml root, String key) {
    Yaml node = root.entries().get(key);
    if (node == null || node.items().isEmpty()) {
      throw root.refusal("an experiment needs \"" + key + "\"; add at least one");
    }
    return node;
  }

  private DataSource data(Yaml node) {
    DataSource source =
        new DataSource(
            node.isText()
                ? Map.of("folder", node.text())
                : parameters(node, DataSource.Options.class, List.of()));
    DataSource.Options options =
        at(
            node,
            () -> {
              source.check();
              return source.options();
            });
    return options.folder().isEmpty() ? source : source.with("folder", anchored(options.folder()));
  }

  private Stream<Method> methods(Yaml node) {
    return node.isText()
        ? Stream.of(method(node.text(), new Yaml(node.file(), node.line(), "")))
        : node.entries().entrySet().stream().map(named -> method(named.getKey(), named.getValue()));
  }

  private Method method(String name, Yaml node) {
    Map<String, Yaml> entries =
        new LinkedHashMap<>(
            node.isText() && !node.isEmpty() ? Map.of("pipeline", node) : node.entries());
    Optional<Pipeline> inline =
        Optional.ofNullable(entries.get("pipeline"))
            .filter(Yaml::isMapping)
            .map(PipelineFile::of)
            .map(pipeline -> PipelineFile.anchored(pipeline, file, catalogue));
    inline.ifPresent(_ -> entries.remove("pipeline"));
    Map<String, String> parameters =
        parameters(new Yaml(node.file(), node.line(), entries), Method.Options.class, CHANGES);
    parameters.values().removeIf(String::isEmpty);
    if (parameters.containsKey("masks")
        && (inline.isPresent()
            || entries.containsKey("pipeline")
            || !Collections.disjoint(CHANGES, entries.keySet()))) {
      throw node.refusal("a method has either masks or a pipeline; remove one");
    }
    parameters.computeIfPresent("masks", (_, folder) -> anchored(folder));
    String pipeline = parameters.getOrDefault("pipeline", name);
    if (catalogue.preset(pipeline).isEmpty() && Files.isRegularFile(Path.of(anchored(pipeline)))) {
      parameters.put("pipeline", anchored(pipeline));
    }
    Function<String, Yaml> part =
        key -> entries.getOrDefault(key, new Yaml(node.file(), node.line(), ""));
    return new Method(
        name,
        parameters,
        inline,
        mapped(part.apply("set"), value -> anchoredIfFile(joined(value))),
        mapped(part.apply("grid"), this::anchoredValues),
        mapped(part.apply("choose"), this::anchoredValues));
  }

  /** Returns the entries that a settings record declares, and refuses all but some other keys. */
  private static Map<String, String> parameters(
      Yaml node, Class<? extends Record> type, List<String> others) {
    Map<String, String> parameters = new LinkedHashMap<>();
    List<Setting> settings = Settings.describe(type);
    node.entries()
        .forEach((key, value) -> {
          if (!others.contains(key)) {
            Setting setting =
                settings.stream()
                    .filter(known -> known.name().equals(key))
                    .findFirst()
                    .orElseThrow(() ->
                        value.refusal(
                            "there is no key \""
                                + key
                                + "\"; choose from "
                                + Stream.concat(
                                        others.stream(), settings.stream().map(Setting::name))
                                    .collect(Collectors.joining(", "))));
            parameters.put(key, at(value, () -> checked(setting, joined(value))));
          }
        });
    return parameters;
  }

  private static String checked(Setting setting, String value) {
    setting.check(value);
    return value;
  }

  private static <T> Map<String, T> mapped(Yaml node, Function<Yaml, T> read) {
    Map<String, T> values = new LinkedHashMap<>();
    node.entries().forEach((key, value) -> values.put(key, read.apply(value)));
    return values;
  }

  private static String joined(Yaml node) {
    return node.items().stream().map(Yaml::text).collect(Collectors.joining(","));
  }

  /** Returns the values of a list; one that is itself a list has commas between its items. */
  public static List<String> values(Yaml node) {
    if (node.items().isEmpty()) {
      throw node.refusal("values are expected here, as in [0.5, 1, 2]");
    }
    return node.items().stream().map(ExperimentFile::joined).distinct().toList();
  }

  private List<String> anchoredValues(Yaml node) {
    return values(node).stream().map(this::anchoredIfFile).toList();
  }

  /** A parameter's value names a file if it has an extension, and such a file lies there. */
  private String anchoredIfFile(String value) {
    return value.matches(".*\\.\\p{Alpha}\\w*") && Files.exists(Path.of(anchored(value)))
        ? anchored(value)
        : value;
  }

  private String anchored(String path) {
    return file.toAbsolutePath()
        .resolveSibling(
            path.replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home"))))
        .toString();
  }

  /** Puts a node's line before a refusal that lacks one. */
  private static <T> T at(Yaml node, Supplier<T> work) {
    try {
      return work.get();
    } catch (InputException refusal) {
      String cause = String.valueOf(refusal.getMessage());
      throw cause.startsWith(node.file()) ? refusal : node.refusal(cause);
    }
  }
}
