package org.isofront.workbench;

import java.util.Optional;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Notice;
import org.isofront.workbench.files.Arguments;
import org.isofront.workbench.files.Studies;

/** Sets the workbench up, and asks before unsaved work is closed. */
final class Advisor extends WorkbenchAdvisor {
  private final Arguments arguments;

  Advisor(Arguments arguments) {
    this.arguments = arguments;
  }

  @Override
  public void initialize(IWorkbenchConfigurer configurer) {
    configurer.setSaveAndRestore(true);
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return "org.isofront.workbench.perspective";
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(
      IWorkbenchWindowConfigurer configurer) {
    return new WindowAdvisor(configurer);
  }

  @Override
  public void postStartup() {
    arguments.applyTo(Bench.get());
  }

  @Override
  public boolean preShutdown() {
    boolean closing = new Studies(Bench.get()).mayClose();
    if (closing) {
      Bench.get().runs.cancel();
      Bench.get().tasks.await("Saving");
    }
    return closing;
  }

  /** A fault in a view is told like any other failure, and the window stays. */
  @Override
  public void eventLoopException(Throwable failure) {
    Bench.get().notice.set(Optional.of(Notice.of("The last action", failure)));
  }
}
