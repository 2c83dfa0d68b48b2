package org.isofront.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the services and presets. */
@Command(name = "list", description = "List the installed services and presets.")
final class ListCommand extends Subcommand {
  private static final List<String> KEYS = List.of("kind", "id", "bundle", "version", "summary");

  @Option(names = "--json", description = "Print one JSON object per line.")
  private boolean json;

  @Override
  public Integer call() {
    List<List<String>> rows =
        Stream.concat(
                catalogue().entries().stream()
                    .map(entry ->
                        List.of(
                            entry.kind().id(),
                            entry.id(),
                            entry.bundle(),
                            entry.version(),
                            entry.summary())),
                catalogue().presets().stream()
                    .map(preset ->
                        List.of(
                            "preset",
                            preset.id(),
                            preset.bundle(),
                            preset.version(),
                            preset.summary())))
            .toList();
    if (json) {
      for (List<String> row : rows) {
        Map<String, String> object = new LinkedHashMap<>();
        IntStream.range(0, KEYS.size()).forEach(i -> object.put(KEYS.get(i), row.get(i)));
        terminal().json(object);
      }
    } else {
      TextTable table = new TextTable().add("KIND", "ID", "VERSION", "SUMMARY");
      rows.forEach(row ->
          table.add(
              row.get(0),
              row.get(1),
              row.get(3).replaceFirst("^(\\d+\\.\\d+\\.\\d+).*", "$1"),
              row.get(4)));
      terminal().print(table.toString());
    }
    return 0;
  }
}
