package org.isofront.workbench.actions;

import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;
import org.osgi.framework.FrameworkUtil;

/** The two dialogs of the Help menu. */
final class Help {
  private static final List<String> MOUSE =
      List.of(
          "Use the tool\tLeft button",
          "Level and window\tRight drag",
          "Pan\tMiddle or Shift+drag",
          "Next slice\tWheel, Up, Down",
          "Zoom\tCtrl+wheel",
          "One tile or all\tDouble click",
          "Choose an object\t1 to 9");

  private Help() {}

  static void keys(List<Operation> operations) {
    new MessageDialog(
        Dialogs.shell(), "Mouse and Keys", null, null, MessageDialog.NONE, 0, "Close") {
      @Override
      protected Control createCustomArea(Composite parent) {
        Composite columns = Widgets.grid(parent, 3);
        List<String> rows =
            Stream.concat(
                    MOUSE.stream(),
                    operations.stream()
                        .map(operation ->
                            Action.removeMnemonics(operation.getText()).replace("…", ""))
                        .filter(text -> text.indexOf('\t') > 0))
                .toList();
        rows.stream()
            .gather(Gatherers.windowFixed(Math.ceilDiv(rows.size(), 3)))
            .forEach(part -> column(columns, part));
        return columns;
      }
    }.open();
  }

  private static void column(Composite parent, List<String> rows) {
    Composite column = Widgets.grid(parent, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(14, 0).spacing(14, 5).applyTo(column);
    GridDataFactory.fillDefaults().applyTo(column);
    for (String row : rows) {
      Widgets.label(column, row.split("\t")[0], "");
      Widgets.label(column, row.split("\t")[1], "link");
    }
  }

  static void about() {
    MessageDialog.openInformation(
        Dialogs.shell(),
        "About Isofront",
        "Isofront "
            + FrameworkUtil.getBundle(Help.class).getVersion()
            + "\n\nSegmentation of medical images by deformable models and random fields. It is made for research, and is not a medical device.");
  }
}
