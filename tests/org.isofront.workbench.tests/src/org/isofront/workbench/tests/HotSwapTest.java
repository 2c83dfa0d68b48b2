package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.isofront.api.Kind;
import org.isofront.extensions.Extensions;
import org.isofront.harness.Programs;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Catalogue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A model from "bundle new", on its way through a running workbench. */
class HotSwapTest {
  private static final String ID = "my-model";

  @TempDir static Path folder;
  private static Path project;
  private static Path firstBuild;

  @RegisterExtension final Robot robot = new Robot();
  private final BundlesRobot view = new BundlesRobot(robot);
  private final Extensions extensions = Programs.service(Extensions.class);
  private final Catalogue catalogue = robot.bench.catalogue;

  @BeforeAll
  static void scaffoldAndBuild() throws IOException {
    Programs.isofront(folder, "bundle", "new", "model", ID);
    project = folder.resolve(ID);
    Programs.maven(project, "package");
    firstBuild =
        Files.copy(project.resolve("target/my-model-1.0.0.jar"), folder.resolve("first.jar"));
  }

  @AfterEach
  void restore() {
    extensions.watched().forEach(extensions::unwatch);
    extensions.list().stream()
        .filter(bundle -> !bundle.shipped())
        .forEach(bundle -> extensions.uninstall(bundle.release().toString()));
    view.awaitState(ID, "");
  }

  @Test
  void aModelIsInstalledRunUpdatedAndRemovedDuringARun() throws IOException {
    robot.meanwhile(() -> Programs.isofront(folder, "bundle", "install", firstBuild.toString()));
    view.awaitState(ID, "active");
    openADisc();
    assertTrue(Discs.dice(segment()) > 0.95);
    assertEquals(
        "1.0.0",
        robot
            .work()
            .single()
            .orElseThrow()
            .provenance()
            .orElseThrow()
            .versions()
            .get("model/" + ID));

    rebuildInAWatchedFolder("+ settings.pressure()", "+ 5");
    assertEquals(Discs.FLAT.voxelCount(), segment().mask(label -> label != 0).count());

    WeakReference<ClassLoader> loader = loader();
    robot.enter("smoothness", "0.5");
    robot.key(0, SWT.F7);
    robot.await(
        "the run to pause",
        () -> robot.bench.runs.live().filter(run -> !run.moments().isEmpty()).isPresent());
    view.press(ID, "Remove");
    robot.await(
        "the reason",
        () -> robot.notice().contains("the model my-model was removed during the run"));
    view.awaitState(ID, "");
    awaitCollection(List.of(loader));
  }

  @Test
  void aDroppedJarIsInstalledAfterAWarningAndTheButtonsSwitchIt() throws IOException {
    view.drop(Files.writeString(folder.resolve("text.jar"), "text"));
    view.awaitNews("is not a jar");
    assertTrue(view.drop(firstBuild).contains("runs with your rights"));
    view.awaitState(ID, "active");
    view.press(ID, "Stop");
    view.awaitState(ID, "stopped");
    assertTrue(catalogue.preset(ID).isEmpty());
    view.press(ID, "Start");
    view.awaitState(ID, "active");
    assertTrue(catalogue.preset(ID).isPresent());
    view.press(ID, "Remove");
    view.awaitState(ID, "");
  }

  /** The first rounds load the product's own classes. */
  @Test
  void aHundredInstallsAndRemovalsLeaveNoClassesBehind() {
    extensions.install(firstBuild);
    openADisc();
    installRunAndRemove(10);
    int before = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
    installRunAndRemove(100);
    int growth = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() - before;
    // A leak would leave several classes in each round. The platform may load a few of its own
    // late.
    assertTrue(growth < 200, "the loaded classes grew by " + growth);
  }

  private void rebuildInAWatchedFolder(String from, String to) throws IOException {
    extensions.watch(project.resolve("target"));
    view.awaitNews("Installed my-model");
    String old = catalogue.require(Kind.MODEL, ID).registration();
    Path source = project.resolve("src/main/java/org/example/mymodel/MyModelMethod.java");
    Files.writeString(source, Files.readString(source).replace(from, to));
    robot.meanwhile(() -> Programs.maven(project, "package", "-DskipTests"));
    robot.await(
        "the new build",
        () ->
            catalogue.entries(Kind.MODEL).stream()
                .noneMatch(entry -> entry.registration().equals(old)));
  }

  private void installRunAndRemove(int rounds) {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      extensions.install(firstBuild);
      view.awaitState(ID, "active");
      loaders.add(loader());
      assertTrue(Discs.dice(segment()) > 0.95);
      extensions.uninstall(ID);
      view.awaitState(ID, "");
    }
    awaitCollection(loaders);
  }

  private WeakReference<ClassLoader> loader() {
    return new WeakReference<>(
        catalogue.require(Kind.MODEL, ID).service().getClass().getClassLoader());
  }

  private void awaitCollection(List<WeakReference<ClassLoader>> loaders) {
    robot.settle();
    robot.await(
        "the class loaders to be collected",
        () -> {
          System.gc();
          return loaders.stream().allMatch(loader -> loader.refersTo(null));
        });
  }

  private void openADisc() {
    robot.drop(Discs.write(folder, "disc", Discs.FLAT));
    robot.preset(ID);
    robot.draw('u', 36, 28, 42, 28);
  }

  private LabelMap segment() {
    int earlier = robot.work().findings().size();
    robot.settle();
    robot.run();
    assertEquals(earlier + 1, robot.work().findings().size(), robot.notice());
    return robot.shown();
  }
}
