package org.isofront.workbench.bench;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.isofront.api.Kind;
import org.isofront.api.Setting;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.Preset;
import org.isofront.pipeline.Stage;

/** The live services and presets, as plain data that keeps no bundle in memory. */
public record Installed(List<Method> methods, List<Preset> presets) {
  static final Installed NOTHING = new Installed(List.of(), List.of());

  /**
   * One service.
   *
   * @param name by which a pipeline asks for it: its id, with the version unless it is the newest
   */
  public record Method(
      Kind kind,
      String name,
      String bundle,
      String version,
      String summary,
      String source,
      List<Setting> settings) {
    /** Returns whether a stage may stand for this service. */
    public boolean serves(Stage stage) {
      String full = name.replaceFirst("@.*", "") + "@" + version + ".";
      return kind == stage.kind()
          && (name.equals(stage.name())
              || (stage.name().contains("@") && full.startsWith(stage.name() + ".")));
    }
  }

  static Installed of(Catalogue catalogue) {
    Set<String> seen = new HashSet<>();
    List<Method> methods = new ArrayList<>();
    for (Entry entry : catalogue.entries()) {
      String name =
          seen.add(entry.kind() + "/" + entry.id())
              ? entry.id()
              : entry.id() + "@" + entry.version();
      methods.add(
          new Method(
              entry.kind(),
              name,
              entry.bundle(),
              entry.version(),
              entry.summary(),
              entry.source(),
              entry.settings()));
    }
    return new Installed(List.copyOf(methods), catalogue.presets());
  }

  /** Returns whether the services have been listed, which is done in the background. */
  public boolean isListed() {
    return !equals(NOTHING);
  }

  public List<Method> methods(Kind kind) {
    return methods.stream().filter(method -> method.kind() == kind).toList();
  }

  public Optional<Method> find(Stage stage) {
    return methods.stream().filter(method -> method.serves(stage)).findFirst();
  }
}
