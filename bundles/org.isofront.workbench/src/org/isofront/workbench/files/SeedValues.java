package org.isofront.workbench.files;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.InputDialog;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.run.Labelling;
import org.isofront.workbench.widgets.Dialogs;

/** Asks what the values of a seed file mean. */
final class SeedValues {
  private SeedValues() {}

  static Optional<Labelling> ask(LabelMap labels) {
    int corner = labels.get(0);
    InputDialog dialog =
        new InputDialog(
            Dialogs.shell(),
            "Load Seeds",
            "The value of background seeds, and that of unmarked voxels. Any other value is an object.",
            corner == 0 ? Labelling.BACKGROUND_SEED + ", 0" : "0, " + corner,
            text ->
                text.matches("\\s*(\\d{1,5})\\s*,\\s*(?!\\1\\s*$)\\d{1,5}\\s*")
                    ? null
                    : "Write two different numbers, such as 2, 0.");
    return Optional.of(dialog)
        .filter(asked -> asked.open() == InputDialog.OK)
        .map(asked ->
            Stream.of(asked.getValue().split(","))
                .mapToInt(value -> Integer.parseInt(value.strip()))
                .toArray())
        .map(values -> new Labelling(labels, values[0], values[1]));
  }
}
