package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.isofront.api.Kind;
import org.isofront.api.model.Evolution;
import org.isofront.contract.Phantom;
import org.isofront.extensions.Extensions;
import org.isofront.harness.Programs;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Target;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model from "bundle new", on its way through a running workbench. */
class HotSwapTest {
  private static final String ID = "my-model";
  private static final Phantom DISC =
      Phantom.ball(Grid.ofPixels(64, 64, 1), new Vec3(32, 32, 0), 20);

  @TempDir static Path folder;
  private static Path project;
  private static Path firstBuild;

  private final Extensions extensions = Programs.service(Extensions.class);
  private final Catalogue catalogue = Programs.service(Catalogue.class);
  private final BundlesRobot view;

  HotSwapTest() throws Exception {
    view = new BundlesRobot();
  }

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
    view.meanwhile(() -> Programs.isofront(folder, "bundle", "install", firstBuild.toString()));
    view.awaitState(ID, "active");
    assertTrue(
        segment(Observer.SILENT).labels().mask(label -> label == 1).dice(DISC.truth()) > 0.95);
    assertEquals("1.0.0", segment(Observer.SILENT).versions().get("model/" + ID));

    extensions.watch(project.resolve("target"));
    view.awaitNews("Installed my-model");
    Path source = project.resolve("src/main/java/org/example/mymodel/MyModelMethod.java");
    Files.writeString(source, Files.readString(source).replace("+ settings.pressure()", "+ 5"));
    String registration = catalogue.require(Kind.MODEL, ID).registration();
    view.meanwhile(() -> Programs.maven(project, "package", "-DskipTests"));
    view.await(
        "the new build",
        () ->
            catalogue.entries(Kind.MODEL).stream()
                .noneMatch(entry -> entry.registration().equals(registration)));
    assertEquals(64 * 64, segment(Observer.SILENT).labels().mask(label -> label == 1).count());

    WeakReference<ClassLoader> loader = loader();
    Observer remover =
        new Observer() {
          @Override
          public void stepped(Target target, int iteration, Evolution evolution) {
            if (iteration == 1) {
              extensions.uninstall(ID);
            }
          }
        };
    assertEquals(
        "the model my-model was removed during the run",
        assertThrows(CancellationException.class, () -> segment(remover)).getMessage());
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

  /** The first rounds load the product's own classes, and those that the JVM makes for hot code. */
  @Test
  void aHundredInstallsAndRemovalsLeaveNoClassesBehind() {
    installRunAndRemove(30);
    int before = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
    installRunAndRemove(100);
    int growth = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() - before;
    // A leak would leave at least one class per round.
    assertTrue(growth < 50, "the loaded classes grew by " + growth);
  }

  private void installRunAndRemove(int rounds) {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      extensions.install(firstBuild);
      view.awaitState(ID, "active");
      loaders.add(loader());
      segment(Observer.SILENT);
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
    view.await(
        "the class loaders to be collected",
        () -> {
          System.gc();
          return loaders.stream().allMatch(loader -> loader.refersTo(null));
        });
  }

  private Result segment(Observer observer) {
    Request request =
        Request.of(Image.of(DISC.intensity())).withInit(LabelMap.of(DISC.grown(-8), 1));
    return new Runner(catalogue).segment(catalogue.pipeline(ID), request, observer);
  }
}
