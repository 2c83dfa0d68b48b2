package org.isofront.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.isofront.api.Kind;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.RoundSettings;

/** The page docs/reference.md, written from what the services declare. */
final class ReferencePage {
  private ReferencePage() {}

  static String of(Catalogue catalogue) {
    StringBuilder page =
        new StringBuilder(
            """
            # Reference

            `./isofront describe --all > docs/reference.md` writes this page from the installed bundles.
            A length in mm is in pixels where an image has no spacing.

            ## Presets

            `./isofront describe preset/ID` shows a preset's YAML.

            | Preset | What it does |
            |---|---|
            """);
    catalogue
        .presets()
        .forEach(preset -> page.append(row("`" + preset.id() + "`", preset.summary())));
    page.append("\n## Rounds\n\nThese keys stand beside the stages of a round.\n")
        .append(table(Settings.describe(RoundSettings.class)));
    for (Kind kind : Kind.values()) {
      page.append("\n## Kind: ").append(kind.id()).append('\n');
      catalogue.entries(kind).forEach(entry -> page.append(section(entry)));
    }
    return page.toString();
  }

  private static String section(Entry entry) {
    return "\n### "
        + entry.id()
        + "\n\n"
        + entry.summary()
        + "\n"
        + (entry.source().isEmpty() ? "" : "\nSource: " + entry.source() + "\n")
        + table(entry.settings());
  }

  private static String table(List<Setting> settings) {
    return settings.isEmpty()
        ? ""
        : settings.stream()
            .map(setting ->
                row(
                    "`" + setting.name() + "`",
                    setting.defaultValue().isEmpty() ? "" : "`" + setting.defaultValue() + "`",
                    values(setting),
                    setting.help()))
            .collect(
                Collectors.joining(
                    "", "\n| Parameter | Default | Values | Effect |\n|---|---|---|---|\n", ""));
  }

  static String values(Setting setting) {
    return setting.allowed() + (setting.unit().isEmpty() ? "" : ", in " + setting.unit());
  }

  private static String row(String... cells) {
    return Arrays.stream(cells)
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
