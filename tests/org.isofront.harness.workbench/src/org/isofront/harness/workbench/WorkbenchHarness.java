package org.isofront.harness.workbench;

import org.eclipse.ui.PlatformUI;
import org.isofront.harness.Suite;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Waits for the workbench to open, runs its tests on the UI thread, and ends the process. */
public final class WorkbenchHarness implements BundleActivator {
  @Override
  public void start(BundleContext context) {
    Thread.ofPlatform().daemon().name("Test harness").start(() -> System.exit(test()));
  }

  @Override
  public void stop(BundleContext context) {
    // The process ends with the tests.
  }

  private static int test() {
    try {
      do {
        Thread.sleep(1000);
      } while (!PlatformUI.isWorkbenchRunning() || PlatformUI.getWorkbench().isStarting());
      return PlatformUI.getWorkbench()
          .getDisplay()
          .syncCall(() -> Suite.run("org.isofront.workbench.tests"));
    } catch (Exception | LinkageError failure) {
      System.getLogger("harness").log(System.Logger.Level.ERROR, "The tests did not run", failure);
      return 1;
    }
  }
}
