package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

class ProductTest {
  private final List<Bundle> bundles =
      Arrays.asList(FrameworkUtil.getBundle(getClass()).getBundleContext().getBundles());

  @Test
  void everyBundleResolves() {
    assertEquals(
        List.of(), bundles.stream().filter(b -> b.getState() == Bundle.INSTALLED).toList());
  }

  @Test
  void theCommandLineLoadsNoWidgets() {
    assertTrue(bundles.stream().noneMatch(b -> b.getSymbolicName().startsWith("org.eclipse.swt")));
  }
}
