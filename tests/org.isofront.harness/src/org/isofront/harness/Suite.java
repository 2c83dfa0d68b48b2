package org.isofront.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/** The classes of a bundle that end in Test and match the system property isofront.tests. */
public final class Suite {
  private Suite() {}

  /** Runs the tests of the named bundle, prints their results, and returns the exit status. */
  public static int run(String bundleName) throws ClassNotFoundException, BundleException {
    Bundle bundle =
        Arrays.stream(FrameworkUtil.getBundle(Suite.class).getBundleContext().getBundles())
            .filter(candidate -> bundleName.equals(candidate.getSymbolicName()))
            .findFirst()
            .orElseThrow();
    bundle.start();
    LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
    Pattern wanted = Pattern.compile(System.getProperty("isofront.tests", ""));
    int options = BundleWiring.LISTRESOURCES_RECURSE | BundleWiring.LISTRESOURCES_LOCAL;
    for (String entry :
        bundle.adapt(BundleWiring.class).listResources("/", "*Test.class", options)) {
      String name = entry.replace(".class", "").replace('/', '.');
      if (wanted.matcher(name).find()) {
        request.selectors(DiscoverySelectors.selectClass(bundle.loadClass(name)));
      }
    }
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherConfig jupiter =
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build();
    LauncherFactory.create(jupiter).execute(request.build(), listener);
    return report(bundleName, listener.getSummary());
  }

  private static int report(String bundleName, TestExecutionSummary summary) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    summary.printFailuresTo(out, 25);
    out.printf(
        "%s: %d passed, %d failed, %d skipped in %.1f s%n",
        bundleName,
        summary.getTestsSucceededCount(),
        summary.getTotalFailureCount(),
        summary.getTestsSkippedCount() + summary.getTestsAbortedCount(),
        (summary.getTimeFinished() - summary.getTimeStarted()) / 1000.0);
    return summary.getTotalFailureCount() == 0 && summary.getTestsFoundCount() > 0 ? 0 : 1;
  }
}
