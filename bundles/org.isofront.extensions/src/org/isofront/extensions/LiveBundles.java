package org.isofront.extensions;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.isofront.extensions.Extension.Condition;
import org.isofront.image.InputException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.startlevel.BundleStartLevel;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * The bundles of this process, kept like those of the {@link Store}. The framework runs on its own
 * copy of each jar, so another process may replace the file at any time.
 */
final class LiveBundles {
  private static final String SCHEME = "isofront:";
  private static final Pattern ALGORITHM =
      Pattern.compile(
          "org\\.isofront\\.(presets|(feature|classifier|field|inference|start|model|prior|metric|format|codec|runner)\\..+)");

  private final BundleContext context;
  private final FrameworkWiring wiring;
  private final Offers offers;
  private final Store store;
  private final Map<Release, String> problems = new HashMap<>();

  LiveBundles(BundleContext context, Offers offers, Store store) {
    this.context = context;
    this.wiring = context.getBundle(0).adapt(FrameworkWiring.class);
    this.offers = offers;
    this.store = store;
  }

  /**
   * Runs a jar beside the present bundles, to see that it works. It stays until the next {@link
   * #follow}, and beyond if it has been moved into the store by then.
   *
   * @throws InputException with a text that completes "it …"
   */
  void tryOut(Release release, Path jar) {
    if (bundles(
            bundle ->
                !isInstalled(bundle)
                    && !isAlgorithm(bundle)
                    && release.name().equals(bundle.getSymbolicName()))
        .isEmpty()) {
      Bundle bundle = install(release, jar);
      start(bundle);
      offers.of(bundle);
    } else {
      throw new InputException(
          "bears the name "
              + release.name()
              + ", a part of the product that cannot be replaced; give it another");
    }
  }

  /** Installs, removes, stops and starts bundles until they are as the store says. */
  void follow() throws IOException {
    Set<String> stopped = store.choices().stopped();
    List<Release> releases = store.releases();
    problems.clear();
    List<Bundle> wanted = new ArrayList<>();
    for (Release release : releases) {
      attempt(release, () -> wanted.add(install(release, store.jar(release))));
    }
    remove(bundles(bundle -> isInstalled(bundle) && !wanted.contains(bundle)));
    for (Bundle bundle : wanted) {
      setActive(bundle, !stopped.contains(Release.of(bundle).toString()));
    }
    for (Bundle bundle : bundles(LiveBundles::isAlgorithm)) {
      setActive(
          bundle,
          !stopped.contains(bundle.getSymbolicName()) && !releases.contains(Release.of(bundle)));
    }
  }

  /** Returns the installed bundles, then the shipped algorithms, each by name. */
  List<Extension> list() {
    List<Extension> list = new ArrayList<>();
    List<Release> releases = store.releases();
    for (Release release : releases) {
      list.add(describe(release, false, context.getBundle(location(release, store.jar(release)))));
    }
    for (Bundle bundle : bundles(LiveBundles::isAlgorithm)) {
      Release release = Release.of(bundle);
      list.add(
          releases.contains(release)
              ? new Extension(release, true, Condition.REPLACED, List.of(), "")
              : describe(release, true, bundle));
    }
    return list;
  }

  private Extension describe(Release release, boolean shipped, @Nullable Bundle bundle) {
    List<String> offered = new ArrayList<>();
    boolean active = bundle != null && bundle.getState() == Bundle.ACTIVE;
    if (bundle != null && active) {
      attempt(release, () -> offered.addAll(offers.of(bundle)));
    }
    return problems.containsKey(release)
        ? new Extension(
            release, shipped, Condition.BROKEN, List.of(), "it " + problems.get(release))
        : new Extension(
            release,
            shipped,
            active ? Condition.ACTIVE : Condition.STOPPED,
            List.copyOf(offered),
            "");
  }

  private void attempt(Release release, Runnable action) {
    try {
      action.run();
    } catch (InputException problem) {
      problems.put(release, String.valueOf(problem.getMessage()));
    }
  }

  private Bundle install(Release release, Path jar) {
    try (InputStream content = Files.newInputStream(jar)) {
      return context.installBundle(location(release, jar), content);
    } catch (IOException | BundleException failure) {
      throw new InputException(
          "cannot be read as a bundle (" + failure.getMessage() + "); build it again", failure);
    }
  }

  private void start(Bundle bundle) {
    try {
      bundle.start();
    } catch (BundleException failure) {
      throw new InputException(Diagnosis.of(bundle, failure, wiring), failure);
    }
  }

  private void setActive(Bundle bundle, boolean active) {
    if (!active) {
      quietly(bundle::stop);
    } else if (isInstalled(bundle)
        || !bundle.adapt(BundleStartLevel.class).isPersistentlyStarted()) {
      attempt(Release.of(bundle), () -> start(bundle));
    }
  }

  /** Uninstalls bundles, and waits until the framework has let go of their classes. */
  private void remove(List<Bundle> bundles) {
    if (!bundles.isEmpty()) {
      bundles.forEach(bundle -> quietly(bundle::uninstall));
      CompletableFuture<Boolean> refreshed = new CompletableFuture<>();
      wiring.refreshBundles(bundles, _ -> refreshed.complete(true));
      refreshed.join();
    }
  }

  private interface Ending {
    void run() throws BundleException;
  }

  private static void quietly(Ending ending) {
    try {
      ending.run();
    } catch (BundleException _) {
      // A bundle that throws as it stops is stopped all the same.
    }
  }

  private List<Bundle> bundles(Predicate<Bundle> wanted) {
    return Stream.of(context.getBundles()).filter(wanted).toList();
  }

  private static String location(Release release, Path jar) {
    return SCHEME + release + "/" + Store.stamp(jar);
  }

  private static boolean isInstalled(Bundle bundle) {
    return bundle.getLocation().startsWith(SCHEME);
  }

  private static boolean isAlgorithm(Bundle bundle) {
    return !isInstalled(bundle) && ALGORITHM.matcher(bundle.getSymbolicName()).matches();
  }
}
