package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.isofront.api.Kind;
import org.isofront.api.metric.Metric;
import org.isofront.extensions.Extension;
import org.isofront.extensions.Extension.Condition;
import org.isofront.extensions.Extensions;
import org.isofront.harness.Programs;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Entry;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallTest {
  private static final Mask MASK = new Mask(Grid.ofPixels(2, 2, 1));

  private final Extensions extensions = Programs.service(Extensions.class);
  private final Catalogue catalogue = Programs.service(Catalogue.class);

  @TempDir Path folder;

  @AfterEach
  void restore() {
    extensions.list().stream()
        .filter(bundle -> !bundle.shipped())
        .forEach(bundle -> extensions.uninstall(bundle.release().toString()));
    extensions.list().stream()
        .filter(bundle -> bundle.condition() == Condition.STOPPED)
        .forEach(bundle -> extensions.start(bundle.release().name()));
  }

  @Test
  void anotherBuildOfAVersionReplacesIt() throws IOException {
    extensions.install(new Fixture("one", "1.0.0.a", 1).build(folder));
    Extension second = extensions.install(new Fixture("one", "1.0.0.b", 2).build(folder));
    assertEquals(List.of("metric one"), second.offers());
    assertEquals(List.of("one@1.0.0"), installed());
    assertEquals(2, score("one"));
  }

  @Test
  void twoVersionsStandTogetherUntilAnUpdate() throws IOException {
    extensions.install(new Fixture("one", "1.10.0", 10).build(folder));
    extensions.install(new Fixture("one", "1.2.0", 2).build(folder));
    assertEquals(List.of(10, 2, 10), List.of(score("one"), score("one@1.2"), score("one@1.10.0")));
    assertThrows(InputException.class, () -> extensions.uninstall("one"));
    extensions.update(new Fixture("one", "1.3.0", 3).build(folder));
    assertEquals(List.of("one@1.3.0"), installed());
    assertEquals(3, score("one"));
  }

  @Test
  void aStoppedBundleIsMissedByNameAndServesOnceStarted() throws IOException {
    extensions.install(new Fixture("one", "1.0.0", 1).build(folder));
    extensions.stop("one");
    assertTrue(
        assertThrows(InputException.class, () -> score("one"))
            .getMessage()
            .contains("\"one\" is not installed"));
    extensions.start("one");
    assertEquals(1, score("one"));
  }

  @Test
  void aShippedAlgorithmGivesWayToTheUsersBuildAndReturns() throws IOException {
    extensions.install(
        new Fixture("one", "0.1.0", 1)
            .with("Bundle-SymbolicName", "org.isofront.inference.icm")
            .build(folder));
    assertTrue(catalogue.find(Kind.INFERENCE, "icm").isEmpty());
    extensions.uninstall("org.isofront.inference.icm");
    assertTrue(catalogue.find(Kind.INFERENCE, "icm").isPresent());
  }

  @Test
  void installsAndStopsReachTheNextProcess() throws IOException {
    extensions.install(new Fixture("one", "1.0.0", 1).build(folder));
    extensions.stop("graph-cut");
    String listing = Programs.isofront(folder, "bundle", "list");
    assertTrue(
        listing.matches(
            "(?s).*one +1.0.0 +installed +active +metric one.*graphcut +0.1.0 +shipped +stopped.*"),
        listing);
    extensions.start("graph-cut");
    assertTrue(catalogue.find(Kind.INFERENCE, "graph-cut").isPresent());
  }

  @Test
  void processesThatChangeTheBundlesAtOnceLoseNothing() throws IOException {
    List<String[]> commands = new ArrayList<>();
    for (String name : List.of("one", "one", "two")) {
      commands.add(
          new String[] {
            "bundle", "install", new Fixture(name, "1.0.0", 1).build(folder).toString()
          });
    }
    commands.add(new String[] {"bundle", "stop", "icm"});
    commands.add(new String[] {"bundle", "stop", "graph-cut"});
    commands.stream()
        .map(command ->
            CompletableFuture.supplyAsync(
                () -> Programs.isofront(folder, command), Thread::startVirtualThread))
        .toList()
        .forEach(CompletableFuture::join);
    assertEquals(List.of("one@1.0.0", "two@1.0.0"), installed());
    assertEquals(
        2,
        extensions.list().stream()
            .filter(bundle -> bundle.condition() == Condition.STOPPED)
            .count());
  }

  @Test
  void aFaultyJarIsExplainedAndTheWorkingBuildStays() throws IOException {
    Path good = new Fixture("one", "1.0.0", 1).build(folder);
    extensions.install(good);
    Fixture throwing = faulty();
    throwing.constructor = "throw new IllegalStateException(\"no licence\");";
    Fixture nameless = faulty();
    nameless.annotation = "";
    Fixture plain = faulty();
    plain.headers.remove("Bundle-SymbolicName");

    assertRefused(folder.resolve("absent.jar"), "is not a file");
    assertRefused(Files.writeString(folder.resolve("text.jar"), "text"), "is not a jar");
    assertRefused(
        Files.write(folder.resolve("cut.jar"), Arrays.copyOf(Files.readAllBytes(good), 500)),
        "cut off");
    assertRefused(plain.build(folder), "no OSGi bundle");
    assertRefused(faulty().with("Bundle-Version", "one").build(folder), "Bundle-Version");
    assertRefused(
        faulty().with("Bundle-SymbolicName", "org.isofront.api").build(folder),
        "cannot be replaced");
    assertRefused(
        faulty().with("Import-Package", "org.isofront.api;version=\"[9,10)\"").build(folder),
        "needs version 9.0.0 of the package org.isofront.api");
    assertRefused(
        faulty().with("Import-Package", "com.example.absent").build(folder),
        "imports the package com.example.absent");
    assertRefused(
        faulty()
            .with("Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\"")
            .build(folder),
        "needs Java 99");
    assertRefused(
        faulty().with("Bundle-Activator", "fixture.Absent").build(folder), "fixture.Absent");
    assertRefused(throwing.build(folder), "no licence");
    assertRefused(nameless.build(folder), "@About");
  }

  private static Fixture faulty() {
    return new Fixture("one", "1.0.0", 2);
  }

  private void assertRefused(Path jar, String cause) {
    Entry before = catalogue.require(Kind.METRIC, "one");
    int services = catalogue.entries().size();
    String message = assertThrows(InputException.class, () -> extensions.install(jar)).getMessage();
    assertTrue(
        message.startsWith(jar.toString())
            && message.contains(cause)
            && message.lines().count() == 1,
        message);
    assertSame(before, catalogue.require(Kind.METRIC, "one"));
    assertEquals(services, catalogue.entries().size());
    assertEquals(List.of("one@1.0.0"), installed());
  }

  private List<String> installed() {
    return extensions.list().stream()
        .filter(bundle -> !bundle.shipped())
        .map(bundle -> bundle.release().toString())
        .toList();
  }

  private int score(String metric) {
    return (int) ((Metric) catalogue.require(Kind.METRIC, metric).service()).measure(MASK, MASK)[0];
  }
}
