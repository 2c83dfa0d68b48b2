package org.isofront.workbench;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.isofront.workbench.actions.Bars;
import org.isofront.workbench.actions.Operations;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.widgets.Icons;
import org.isofront.workbench.widgets.Theme;

/** The window's frame: its size, title and bars. */
final class WindowAdvisor extends WorkbenchWindowAdvisor {
  WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
    super(configurer);
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
    return new Bars(configurer);
  }

  @Override
  public void preWindowOpen() {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    getWindowConfigurer()
        .setInitialSize(new Point(Math.min(1600, screen.width), Math.min(1000, screen.height)));
    getWindowConfigurer().setShowCoolBar(true);
    getWindowConfigurer().setShowStatusLine(false);
    Theme.current().apply();
  }

  @Override
  public void postWindowOpen() {
    Bench bench = Bench.get();
    Shell shell = getWindowConfigurer().getWindow().getShell();
    shell.setImage(Icons.image("logo"));
    Operations.get().serve(shell);
    bench.watch(shell, () -> title(bench), getWindowConfigurer()::setTitle);
  }

  private static String title(Bench bench) {
    Stream<String> names =
        Stream.concat(
            bench.open.get().map(open -> open.files().name()).stream(),
            bench.studyFile.get().map(file -> file.getFileName().toString()).stream());
    return (bench.unsaved.get() ? "*" : "")
        + Stream.concat(names, Stream.of("Isofront")).collect(Collectors.joining(" – "));
  }
}
