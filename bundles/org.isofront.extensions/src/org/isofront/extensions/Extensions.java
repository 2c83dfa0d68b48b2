package org.isofront.extensions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.isofront.image.InputException;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/**
 * Installs and switches the user's bundles. A change is stored in their data folder first, so it
 * lasts and reaches their other processes, and it is in force here when the call returns. Any
 * thread may call. A refusal is an {@link InputException}, and changes nothing.
 *
 * <p>A bundle is named by its symbolic name or by the id of something that it offers, followed by
 * {@code @version} where several are installed.
 */
@Component(service = Extensions.class, immediate = true)
public final class Extensions {
  /** What a front end must tell the user when they install a bundle or watch a folder. */
  public static final String WARNING =
      "A bundle is a program that runs with your rights: it can read and change your files. Install only those that you trust.";

  private final Store store;
  private final LiveBundles live;
  private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
  private final Optional<Watcher> watcher;
  private String followed = "";

  @Activate
  public Extensions(BundleContext context, @Reference ServiceComponentRuntime components) {
    store = new Store(Path.of(context.getProperty("isofront.data"), "bundles"));
    live = new LiveBundles(context, new Offers(context, components), store);
    try {
      refresh();
    } catch (InputException unreadable) {
      System.err.println("isofront: " + unreadable.getMessage());
    }
    watcher =
        context.getProperty("isofront.bundles.watch") == null
            ? Optional.empty()
            : Optional.of(new Watcher(this, store));
    watcher.ifPresent(Watcher::start);
  }

  @Deactivate
  void close() {
    watcher.ifPresent(Watcher::stop);
  }

  /** Returns the installed bundles, then the shipped algorithms. */
  public synchronized List<Extension> list() {
    refresh();
    return live.list();
  }

  /** Installs a jar, in place of an earlier build of its version and beside other versions. */
  public Extension install(Path jar) {
    return install(jar, false);
  }

  /** Installs a jar in place of all other versions, and stops the shipped one. */
  public Extension update(Path jar) {
    return install(jar, true);
  }

  private synchronized Extension install(Path jar, boolean alone) {
    if (!Files.isRegularFile(jar)) {
      throw new InputException(
          jar + " is not a file; give the jar that the build leaves in target/");
    }
    try {
      Release release = store(jar, alone);
      announce("Installed " + release);
      return find(release.toString()).getFirst();
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  /** Works on a copy, so that what was tried is what is stored. */
  private Release store(Path jar, boolean alone) throws IOException {
    Path draft = store.draft();
    try {
      Files.copy(jar, draft, StandardCopyOption.REPLACE_EXISTING);
      Release release = Release.read(draft, jar);
      try {
        live.tryOut(release, draft);
      } catch (InputException refusal) {
        throw new InputException(jar + " was not installed: it " + refusal.getMessage(), refusal);
      }
      store.change(choices -> {
        Store.move(draft, store.jar(release));
        choices.stopped().remove(release.toString());
        for (Extension other : alone ? live.list() : List.<Extension>of()) {
          if (other.release().name().equals(release.name()) && !other.release().equals(release)) {
            remove(other, choices);
          }
        }
      });
      return release;
    } finally {
      Files.deleteIfExists(draft);
      follow();
    }
  }

  /** Removes an installed bundle, or stops a shipped one, and returns it as it was. */
  public synchronized Extension uninstall(String name) {
    Extension bundle = one(name);
    change(
        choices -> remove(bundle, choices),
        (bundle.shipped() ? "Stopped " : "Removed ") + bundle.release());
    return bundle;
  }

  private void remove(Extension bundle, Choices choices) throws IOException {
    if (bundle.shipped()) {
      choices.stopped().add(bundle.key());
    } else {
      Files.deleteIfExists(store.jar(bundle.release()));
      choices.stopped().remove(bundle.key());
    }
  }

  /** Switches a bundle off until it is started again, and returns it as it was. */
  public synchronized Extension stop(String name) {
    Extension bundle = one(name);
    change(choices -> choices.stopped().add(bundle.key()), "Stopped " + bundle.release());
    return bundle;
  }

  /** Switches a bundle on again, and returns it as it is now. */
  public synchronized Extension start(String name) {
    Extension bundle = one(name);
    change(choices -> choices.stopped().remove(bundle.key()), "Started " + bundle.release());
    return one(bundle.release().toString());
  }

  /** Returns the folders whose jars a running workbench installs whenever they change. */
  public List<Path> watched() {
    try {
      return List.copyOf(store.choices().watched().keySet());
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  /** Watches a folder from now on. Its present jars count as changed. */
  public void watch(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          folder
              + " is not a folder; give the one in which the build leaves the jar, such as target/");
    }
    Path absolute = folder.toAbsolutePath().normalize();
    change(choices -> choices.watched().put(absolute, ""), "Watching " + absolute);
  }

  /** Stops watching a folder. What was installed from it stays. */
  public void unwatch(Path folder) {
    Path absolute = folder.toAbsolutePath().normalize();
    if (!watched().contains(absolute)) {
      throw new InputException(folder + " is not watched; the watched folders are " + watched());
    }
    change(choices -> choices.watched().remove(absolute), "No longer watching " + absolute);
  }

  /**
   * Tells a listener in a sentence of each change, and of each watched jar that is refused, on the
   * thread where it happened. Returns the action that ends this.
   */
  public Runnable onChange(Consumer<String> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Takes up what other processes have changed. */
  synchronized void refresh() {
    if (!store.stamp().equals(followed)) {
      follow();
      announce("The bundles were changed from outside");
    }
  }

  synchronized void change(Store.Change change, String news) {
    try {
      store.change(change);
    } catch (IOException failure) {
      throw unwritable(failure);
    }
    follow();
    announce(news);
  }

  void announce(String news) {
    listeners.forEach(listener -> listener.accept(news));
  }

  private void follow() {
    followed = store.stamp();
    try {
      live.follow();
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  /** An installed bundle comes before the shipped one that it stands for. */
  private List<Extension> find(String name) {
    List<Extension> found = list().stream().filter(bundle -> bundle.answersTo(name)).toList();
    return found.stream()
        .filter(bundle -> bundle.condition() != Extension.Condition.REPLACED)
        .toList();
  }

  private Extension one(String name) {
    List<Extension> found = find(name);
    if (found.isEmpty()) {
      throw new InputException(
          "no bundle that can be switched is called \""
              + name
              + "\"; \"isofront bundle list\" names them");
    } else if (found.size() > 1) {
      throw new InputException(
          "\""
              + name
              + "\" fits several bundles; choose from "
              + found.stream().map(Extension::release).toList());
    }
    return found.getFirst();
  }

  private static InputException unwritable(IOException failure) {
    return new InputException(
        "the bundles cannot be read or stored ("
            + failure
            + "); check its rights and free space, or set XDG_DATA_HOME to another folder",
        failure);
  }
}
