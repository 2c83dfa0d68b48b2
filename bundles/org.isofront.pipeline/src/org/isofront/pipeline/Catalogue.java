package org.isofront.pipeline;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.isofront.api.Kind;
import org.isofront.api.Service;
import org.isofront.image.InputException;
import org.isofront.numerics.Lazy;

/**
 * The services and presets that are installed right now. In OSGi it is itself a service; plain Java
 * gets one by {@link #fromClassPath}. Any thread may call it.
 */
public final class Catalogue {
  private static final Comparator<String> NEWEST_FIRST =
      Comparator.comparing(Catalogue::padded).reversed();

  private final List<Offer> offers = new CopyOnWriteArrayList<>();
  private final List<Preset> presets = new CopyOnWriteArrayList<>();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  /** Returns the services and presets of the bundles on the class path. */
  public static Catalogue fromClassPath() {
    Catalogue catalogue = new Catalogue();
    ClassPathBundles.addTo(catalogue);
    return catalogue;
  }

  /** Adds a service, and returns the action that removes it. */
  public Runnable add(Service<?> service, String bundle, String version) {
    Entry entry = new Entry(service, bundle, version).checked();
    return add(entry.kind(), () -> Optional.of(entry));
  }

  /** Adds a service that is loaded when its kind is first asked for. */
  Runnable add(Kind kind, Supplier<Optional<Entry>> load) {
    Offer offer = new Offer(kind, load);
    Runnable removal = add(offers, offer);
    return () -> {
      offer.withdraw();
      removal.run();
    };
  }

  /** Adds a preset, and returns the action that removes it. */
  public Runnable add(Preset preset) {
    return add(presets, preset);
  }

  private <T> Runnable add(List<T> list, T item) {
    list.add(item);
    listeners.forEach(Runnable::run);
    return () -> {
      list.remove(item);
      listeners.forEach(Runnable::run);
    };
  }

  /**
   * Calls a listener after each change, on the thread that made it, and returns the action that
   * ends this.
   */
  public Runnable onChange(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Returns all services, by kind and id, the newest version first. */
  public List<Entry> entries() {
    return Arrays.stream(Kind.values()).flatMap(kind -> entries(kind).stream()).toList();
  }

  /** Returns the services of a kind by id, the newest version first. */
  public List<Entry> entries(Kind kind) {
    return offers.stream()
        .filter(offer -> offer.kind == kind)
        .flatMap(offer -> offer.entry().stream())
        .sorted(Comparator.comparing(Entry::id).thenComparing(Entry::version, NEWEST_FIRST))
        .toList();
  }

  /**
   * Returns the newest version of each service that implements one of the interfaces of a {@link
   * Kind}.
   */
  public <T> List<T> services(Class<T> type) {
    Set<String> seen = new HashSet<>();
    return Arrays.stream(Kind.values())
        .filter(kind -> kind.interfaces().contains(type))
        .flatMap(kind -> entries(kind).stream())
        .filter(entry -> type.isInstance(entry.service()) && seen.add(entry.id()))
        .map(entry -> type.cast(entry.service()))
        .toList();
  }

  /**
   * Finds the newest service by {@code id}, or by {@code id@version}, where "1.2" stands for any
   * "1.2.…".
   */
  public Optional<Entry> find(Kind kind, String name) {
    return entries(kind).stream()
        .filter(entry -> matches(name, entry.id(), entry.version()))
        .findFirst();
  }

  /** Does as {@link #find}, and refuses a service that is absent. */
  public Entry require(Kind kind, String name) {
    return find(kind, name)
        .orElseThrow(() ->
            new InputException(
                "the "
                    + kind.id()
                    + " \""
                    + name
                    + "\" is not installed; install its bundle, or choose from "
                    + entries(kind).stream()
                        .map(entry ->
                            name.contains("@") ? entry.id() + "@" + entry.version() : entry.id())
                        .distinct()
                        .collect(Collectors.joining(", "))));
  }

  /** Returns the presets by id, the newest version first. */
  public List<Preset> presets() {
    return presets.stream()
        .sorted(Comparator.comparing(Preset::id).thenComparing(Preset::version, NEWEST_FIRST))
        .toList();
  }

  /** Finds the newest preset by {@code id} or {@code id@version}. */
  public Optional<Preset> preset(String name) {
    return presets().stream()
        .filter(preset -> matches(name, preset.id(), preset.version()))
        .findFirst();
  }

  /** Returns the pipeline of a preset, or else of the file with this name. */
  public Pipeline pipeline(String presetOrFile) {
    return preset(presetOrFile)
        .map(Preset::pipeline)
        .orElseGet(() -> {
          if (!Files.isRegularFile(Path.of(presetOrFile))) {
            throw new InputException(
                "\""
                    + presetOrFile
                    + "\" is neither a file nor a preset; the presets are "
                    + presets().stream()
                        .map(Preset::id)
                        .distinct()
                        .collect(Collectors.joining(", ")));
          }
          return PipelineFile.read(Path.of(presetOrFile), this);
        });
  }

  private static boolean matches(String name, String id, String version) {
    return name.equals(id) || (id + "@" + version + ".").startsWith(name + ".");
  }

  private static String padded(String version) {
    return Arrays.stream(version.split("\\."))
        .map(part -> String.format("%20s", part))
        .collect(Collectors.joining());
  }

  /** A registered service, which may not have been loaded yet. */
  private static final class Offer {
    private final Kind kind;
    private final Supplier<Optional<Entry>> load;
    private volatile boolean loaded;

    Offer(Kind kind, Supplier<Optional<Entry>> load) {
      this.kind = kind;
      this.load = Lazy.of(load);
    }

    Optional<Entry> entry() {
      loaded = true;
      return load.get();
    }

    void withdraw() {
      if (loaded) {
        load.get().ifPresent(Entry::withdraw);
      }
    }
  }
}
