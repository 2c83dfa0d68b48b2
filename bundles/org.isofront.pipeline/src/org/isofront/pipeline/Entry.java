package org.isofront.pipeline;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.isofront.api.About;
import org.isofront.api.Kind;
import org.isofront.api.Service;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.numerics.Lazy;

/** A service in the {@link Catalogue}. Whoever keeps one keeps its bundle's classes in memory. */
public final class Entry {
  private static final AtomicLong REGISTRATIONS = new AtomicLong();

  private final Kind kind;
  private final Service<?> service;
  private final About about;
  private final Supplier<List<Setting>> settings;
  private final String bundle;
  private final String version;
  private final String registration = Long.toString(REGISTRATIONS.incrementAndGet());
  private volatile boolean live = true;

  Entry(Service<?> service, String bundle, String version) {
    this.service = service;
    this.bundle = bundle;
    this.version = version;
    String name = service.getClass().getName();
    kind =
        Kind.of(service)
            .orElseThrow(() -> new IllegalArgumentException(name + " is of no known kind"));
    about =
        Optional.ofNullable(service.getClass().getAnnotation(About.class))
            .orElseThrow(() -> new IllegalArgumentException(name + " lacks @About"));
    settings = Lazy.of(() -> Settings.describe(Settings.typeOf(service)));
  }

  /** Returns this entry, or throws if the service's parameters are wrongly declared. */
  Entry checked() {
    settings();
    return this;
  }

  public Kind kind() {
    return kind;
  }

  public String id() {
    return about.id();
  }

  public String summary() {
    return about.summary();
  }

  public String source() {
    return about.source();
  }

  public List<Setting> settings() {
    return settings.get();
  }

  public Service<?> service() {
    return service;
  }

  /** Returns the symbolic name of the bundle. */
  public String bundle() {
    return bundle;
  }

  /** Returns the bundle's version, such as "1.2.0.20270104". */
  public String version() {
    return version;
  }

  /**
   * Returns a text that no other entry of this process has, not even that of the same bundle
   * installed again.
   */
  public String registration() {
    return registration;
  }

  /** Returns whether the service is still installed. */
  public boolean isLive() {
    return live;
  }

  void withdraw() {
    live = false;
  }
}
