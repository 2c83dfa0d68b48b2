package org.isofront.harness;

import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** Runs the OSGi tests in place of the command line. */
public final class HeadlessHarness implements IApplication {
  @Override
  public Object start(IApplicationContext context) throws Exception {
    return Suite.run("org.isofront.osgi.tests");
  }

  @Override
  public void stop() {
    // The tests run to completion.
  }
}
