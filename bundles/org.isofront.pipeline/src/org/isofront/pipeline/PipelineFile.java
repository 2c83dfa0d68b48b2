package org.isofront.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.image.InputException;

/** Pipelines as YAML, in format 1. */
public final class PipelineFile {
  private static final int MAX_ROUNDS = 20;

  private PipelineFile() {}

  /** Reads a file. The image files that its parameters name are taken to lie relative to it. */
  public static Pipeline read(Path file, Catalogue catalogue) {
    return anchored(of(Yaml.read(file)), file, catalogue);
  }

  /** Returns a pipeline in which the image files that parameters name lie relative to a file. */
  public static Pipeline anchored(Pipeline pipeline, Path file, Catalogue catalogue) {
    return pipeline.mapStages(stage -> anchored(stage, file, catalogue));
  }

  private static Stage anchored(Stage stage, Path file, Catalogue catalogue) {
    Stage anchored = stage;
    for (Setting setting :
        catalogue.find(stage.kind(), stage.name()).map(Entry::settings).orElse(List.of())) {
      String value = stage.parameters().getOrDefault(setting.name(), "none");
      if (setting.type() == Setting.Type.IMAGE && !value.equals("none")) {
        anchored =
            anchored.with(setting.name(), file.toAbsolutePath().resolveSibling(value).toString());
      }
    }
    return anchored;
  }

  /** Parses a text, which messages call by a name. */
  public static Pipeline parse(String text, String name) {
    return of(Yaml.parse(text, name));
  }

  /** Returns the pipeline that a node holds. */
  public static Pipeline of(Yaml root) {
    Map<String, Yaml> entries = new LinkedHashMap<>(root.entries());
    Yaml format = entries.remove("format");
    if (format != null && !format.text().equals("1")) {
      throw format.refusal(
          "format " + format.text() + " is not known; this version of Isofront reads format 1");
    }
    Yaml rounds = entries.remove("rounds");
    if (rounds == null) {
      return new Pipeline(List.of(round(entries)));
    }
    if (!entries.isEmpty()) {
      throw rounds.refusal(
          "\""
              + entries.keySet().iterator().next()
              + "\" stands beside rounds; move it into a round");
    }
    if (rounds.items().size() > MAX_ROUNDS) {
      throw rounds.refusal("more rounds than the limit of " + MAX_ROUNDS);
    }
    return new Pipeline(rounds.items().stream().map(round -> round(round.entries())).toList());
  }

  private static Round round(Map<String, Yaml> entries) {
    Map<String, String> parameters = new LinkedHashMap<>();
    List<Stage> stages = new ArrayList<>();
    entries.forEach((key, node) ->
        Round.kind(key)
            .ifPresentOrElse(
                kind -> stages.addAll(stages(kind, node)),
                () -> {
                  checkRoundKey(key, node::refusal);
                  parameters.put(key, node.text());
                }));
    return new Round(parameters, stages);
  }

  static void checkRoundKey(String key, Function<String, InputException> refusal) {
    List<String> keys =
        Stream.concat(
                Round.KINDS.stream().map(Round::key),
                Settings.describe(RoundSettings.class).stream().map(Setting::name))
            .toList();
    if (!keys.contains(key)) {
      throw refusal.apply(
          "there is no key \"" + key + "\"; choose from " + String.join(", ", keys));
    }
  }

  private static List<Stage> stages(Kind kind, Yaml node) {
    List<Stage> stages = new ArrayList<>();
    for (Yaml item : node.items()) {
      if (!item.isText()) {
        item.entries()
            .forEach(
                (name, parameters) -> stages.add(new Stage(kind, name, parameters(parameters))));
      } else if (!item.text().equals("none")) {
        stages.add(new Stage(kind, item.text()));
      }
    }
    if (stages.size() > 1 && !Round.takesSeveral(kind)) {
      throw node.refusal("a round has one " + kind.id() + "; indent its parameters under its name");
    }
    return stages;
  }

  private static Map<String, String> parameters(Yaml node) {
    Map<String, String> parameters = new LinkedHashMap<>();
    node.entries()
        .forEach((name, value) ->
            parameters.put(
                name,
                value.isText()
                    ? value.text()
                    : value.items().stream()
                        .map(Yaml::text)
                        .collect(Collectors.joining(", ", "[", "]"))));
    return parameters;
  }

  /** Returns the text of a pipeline's file. */
  public static String text(Pipeline pipeline) {
    if (pipeline.rounds().size() == 1) {
      return "format: 1\n" + text(pipeline.rounds().getFirst());
    }
    return pipeline.rounds().stream()
        .map(round -> "  - " + text(round).indent(4).strip() + "\n")
        .collect(Collectors.joining("", "format: 1\nrounds:\n", ""));
  }

  private static String text(Round round) {
    StringBuilder text = new StringBuilder();
    round.parameters().forEach((name, value) -> text.append(pair(name, value)).append('\n'));
    for (Kind kind : Round.KINDS) {
      List<Stage> stages = round.stages(kind);
      if (!stages.isEmpty()) {
        text.append(Round.key(kind)).append(':');
        String lead =
            Round.takesSeveral(kind)
                ? "\n  - "
                : stages.getFirst().parameters().isEmpty() ? " " : "\n  ";
        stages.forEach(stage -> text.append(lead).append(text(stage)));
        text.append('\n');
      }
    }
    return text.toString();
  }

  private static String text(Stage stage) {
    return Yaml.quote(stage.name())
        + (stage.parameters().isEmpty()
            ? ""
            : stage.parameters().entrySet().stream()
                .map(entry -> pair(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(", ", ": {", "}")));
  }

  private static String pair(String name, String value) {
    return Yaml.quote(name)
        + ": "
        + (value.matches("\\[([\\d.]+(, [\\d.]+)*+)?]") ? value : Yaml.quote(value));
  }

  /** Returns the image files that a pipeline's parameters name. */
  public static List<Path> images(Pipeline pipeline, Catalogue catalogue) {
    return pipeline.rounds().stream()
        .flatMap(round -> round.stages().stream())
        .flatMap(stage ->
            catalogue
                .find(stage.kind(), stage.name())
                .map(Entry::settings)
                .orElse(List.of())
                .stream()
                .filter(setting -> setting.type() == Setting.Type.IMAGE)
                .map(setting -> stage.parameters().getOrDefault(setting.name(), "none")))
        .filter(value -> !value.equals("none"))
        .map(Path::of)
        .toList();
  }
}
