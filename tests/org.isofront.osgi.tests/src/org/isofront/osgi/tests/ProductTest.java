package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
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

  @Test
  void aFeatureListsEveryBundleButTheTestKit() throws IOException {
    Path sources = Path.of(System.getProperty("isofront.root"), "bundles");
    Set<String> missing = new TreeSet<>();
    try (Stream<Path> files = Files.find(sources, 3, (file, _) -> file.endsWith("pde.bnd"))) {
      files.forEach(file -> missing.add(file.getParent().getFileName().toString()));
    }
    Shipped.all().forEach(bundle -> missing.remove(bundle.symbolicName()));
    assertEquals(Set.of("org.isofront.contract"), missing);
  }
}
