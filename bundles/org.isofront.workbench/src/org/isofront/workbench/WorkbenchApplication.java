package org.isofront.workbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.isofront.image.InputException;
import org.isofront.workbench.files.Arguments;
import org.osgi.framework.FrameworkUtil;

/** The workbench entry point. */
public final class WorkbenchApplication implements IApplication {
  private static final int WRONG_CALL = 2;

  @Override
  public Object start(IApplicationContext context) {
    System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, ""); // Equinox then adds no message.
    try {
      Arguments arguments =
          Arguments.parse(
              (String[])
                  Objects.requireNonNull(
                      context.getArguments().get(IApplicationContext.APPLICATION_ARGS)));
      arguments.help().ifPresent(System.out::print);
      return arguments.help().isPresent() ? EXIT_OK : run(arguments);
    } catch (InputException wrong) {
      System.err.println("isofront: " + wrong.getMessage());
      return WRONG_CALL;
    }
  }

  private static Object run(Arguments arguments) {
    Display display = display();
    try {
      PlatformUI.createAndRunWorkbench(display, new Advisor(arguments));
      return EXIT_OK;
    } finally {
      display.dispose();
    }
  }

  private static Display display() {
    try {
      System.setProperty(
          "org.eclipse.swt.internal.gtk.cssFile",
          FileLocator.toFileURL(
                  FrameworkUtil.getBundle(WorkbenchApplication.class).getEntry("css/gtk.css"))
              .getPath());
      return PlatformUI.createDisplay();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (SWTError | UnsatisfiedLinkError failure) {
      throw new InputException(
          "no window can be opened ("
              + failure.getMessage()
              + "); the workbench needs a desktop, and on Linux GTK 3",
          failure);
    }
  }

  @Override
  public void stop() {
    if (PlatformUI.isWorkbenchRunning()) {
      PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
    }
  }
}
