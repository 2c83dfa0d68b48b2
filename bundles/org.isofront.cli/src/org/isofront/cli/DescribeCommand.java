package org.isofront.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.Setting;
import org.isofront.image.InputException;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes a service or a preset, or all of them as the reference page. */
@Command(
    name = "describe",
    description = "Show a method with its source and parameters, or a preset's YAML.")
final class DescribeCommand extends Subcommand {
  private static final String PRESET = "preset";

  @Parameters(
      paramLabel = "ID",
      arity = "0..1",
      description = "An id from \"isofront list\"; KIND/ID picks one of several.")
  private Optional<String> name = Optional.empty();

  @Option(
      names = "--all",
      description = "Print the reference page of all services and presets, as Markdown.")
  private boolean all;

  @Override
  public Integer call() {
    if (all == name.isPresent()) {
      throw new InputException("give either an id from \"isofront list\", or --all");
    }
    terminal()
        .print(
            name.map(this::describe)
                .orElseGet(() -> ReferencePage.of(catalogue()))
                .stripTrailing());
    return 0;
  }

  private String describe(String wanted) {
    String id = wanted.substring(wanted.indexOf('/') + 1);
    Predicate<String> ofKind = kind -> wanted.equals(id) || wanted.equals(kind + "/" + id);
    List<String> texts =
        Stream.concat(
                Arrays.stream(Kind.values())
                    .filter(kind -> ofKind.test(kind.id()))
                    .flatMap(kind -> catalogue().find(kind, id).stream())
                    .map(DescribeCommand::text),
                catalogue()
                    .preset(id)
                    .filter(_ -> ofKind.test(PRESET))
                    .map(DescribeCommand::text)
                    .stream())
            .toList();
    if (texts.isEmpty()) {
      throw new InputException(
          "no service or preset is called \""
              + wanted
              + "\"; \"isofront list\" shows those that are installed");
    }
    return String.join("\n", texts);
  }

  private static String text(Preset preset) {
    return "# "
        + PRESET
        + "/"
        + preset.id()
        + " ("
        + preset.bundle()
        + " "
        + preset.version()
        + ")\n"
        + preset.text();
  }

  private static String text(Entry entry) {
    StringBuilder text =
        new StringBuilder(
            entry.kind().id()
                + "/"
                + entry.id()
                + " ("
                + entry.bundle()
                + " "
                + entry.version()
                + ")\n  "
                + entry.summary()
                + "\n");
    if (!entry.source().isEmpty()) {
      text.append("  Source: ").append(entry.source()).append('\n');
    }
    for (Setting setting : entry.settings()) {
      text.append("\n  ")
          .append(setting.name())
          .append(" = ")
          .append(setting.defaultValue())
          .append("  (")
          .append(ReferencePage.values(setting))
          .append(")\n      ")
          .append(setting.help())
          .append('\n');
    }
    return text.toString();
  }
}
