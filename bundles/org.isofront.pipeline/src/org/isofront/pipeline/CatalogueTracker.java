package org.isofront.pipeline;

import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import org.isofront.api.Kind;
import org.isofront.api.Service;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.util.tracker.BundleTracker;
import org.osgi.util.tracker.ServiceTracker;

/** Keeps a {@link Catalogue} in step with the framework, and registers it as a service. */
@Component(immediate = true)
public final class CatalogueTracker {
  private final Catalogue catalogue = new Catalogue();
  private final List<Runnable> closers = new ArrayList<>();

  @Activate
  public CatalogueTracker(BundleContext context) {
    for (Kind kind : Kind.values()) {
      kind.interfaces().forEach(type -> trackServices(context, kind, type));
    }
    trackPresets(context);
    closers.addFirst(context.registerService(Catalogue.class, catalogue, null)::unregister);
  }

  @Deactivate
  void close() {
    closers.forEach(Runnable::run);
  }

  private void trackServices(BundleContext context, Kind kind, Class<?> type) {
    ServiceTracker<Object, Runnable> tracker =
        new ServiceTracker<>(context, type.getName(), null) {
          @Override
          public Runnable addingService(ServiceReference<Object> reference) {
            return catalogue.add(kind, () -> load(context, reference));
          }

          @Override
          public void removedService(ServiceReference<Object> reference, Runnable removal) {
            removal.run();
            context.ungetService(reference);
          }
        };
    tracker.open();
    closers.add(tracker::close);
  }

  /** A service that cannot be made or described is left out, so that it takes no other with it. */
  private static Optional<Entry> load(BundleContext context, ServiceReference<Object> reference) {
    Bundle bundle = reference.getBundle();
    try {
      return bundle != null && context.getService(reference) instanceof Service<?> service
          ? Optional.of(
              new Entry(service, bundle.getSymbolicName(), bundle.getVersion().toString())
                  .checked())
          : Optional.empty();
    } catch (RuntimeException | LinkageError unusable) {
      System.getLogger(CatalogueTracker.class.getName())
          .log(System.Logger.Level.WARNING, "a service of " + bundle + " is left out: " + unusable);
      return Optional.empty();
    }
  }

  private void trackPresets(BundleContext context) {
    BundleTracker<List<Runnable>> tracker =
        new BundleTracker<>(context, Bundle.ACTIVE, null) {
          @Override
          public List<Runnable> addingBundle(Bundle bundle, BundleEvent event) {
            Enumeration<URL> files =
                bundle.getEntry("presets/") == null
                    ? null
                    : bundle.findEntries("presets", "*.yaml", false);
            return files == null
                ? List.of()
                : Collections.list(files).stream()
                    .map(file ->
                        catalogue.add(
                            Preset.read(
                                file, bundle.getSymbolicName(), bundle.getVersion().toString())))
                    .toList();
          }

          @Override
          public void removedBundle(Bundle bundle, BundleEvent event, List<Runnable> removals) {
            removals.forEach(Runnable::run);
          }
        };
    tracker.open();
    closers.add(tracker::close);
  }
}
