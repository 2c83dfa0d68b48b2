package org.isofront.experiment;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.Yaml;

/** Writes experiments as the YAML that {@link ExperimentFile} reads. */
public final class ExperimentText {
  private ExperimentText() {}

  public static String of(Experiment experiment) {
    StringBuilder text = new StringBuilder("format: 1\n");
    text.append(block(Map.of("title", experiment.title()))).append("data:\n");
    experiment
        .data()
        .forEach(source ->
            text.append("  - ").append(block(source.parameters()).indent(4).strip()).append('\n'));
    text.append(block(experiment.parameters())).append("methods:\n");
    experiment
        .methods()
        .forEach(method -> text.append(section(method.name(), method(method)).indent(2)));
    text.append("metrics: ").append(list(experiment.metrics())).append('\n');
    if (!experiment.runners().isEmpty()) {
      text.append("runners:\n");
      experiment
          .runners()
          .forEach((id, parameters) -> text.append(section(id, block(parameters)).indent(2)));
    }
    return text.toString();
  }

  private static String method(Method method) {
    return block(method.parameters())
        + method
            .inline()
            .map(pipeline -> section("pipeline", PipelineFile.text(pipeline)))
            .orElse("")
        + changes("set", method.set(), Yaml::quote)
        + changes("grid", method.grid(), ExperimentText::list)
        + changes("choose", method.choose(), ExperimentText::list);
  }

  private static <T> String changes(String key, Map<String, T> values, Function<T, String> write) {
    return values.isEmpty() ? "" : section(key, block(values, write));
  }

  private static String section(String key, String body) {
    return Yaml.quote(key) + ":\n" + body.indent(2);
  }

  private static String block(Map<String, String> values) {
    return block(values, Yaml::quote);
  }

  private static <T> String block(Map<String, T> values, Function<T, String> write) {
    return values.entrySet().stream()
        .map(entry -> Yaml.quote(entry.getKey()) + ": " + write.apply(entry.getValue()) + "\n")
        .collect(Collectors.joining());
  }

  private static String list(List<String> values) {
    return values.stream().map(Yaml::quote).collect(Collectors.joining(", ", "[", "]"));
  }
}
