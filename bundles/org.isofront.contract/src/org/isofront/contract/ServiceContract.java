package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.isofront.api.About;
import org.isofront.api.Service;
import org.isofront.api.Settings;
import org.isofront.api.Trait;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/**
 * What the catalogue, the forms and the reference need of every service. The contract of each kind
 * builds on it.
 */
public abstract class ServiceContract<S extends Record> {
  static final Vec3 DISC_CENTRE = new Vec3(31.7, 32.2, 0);
  static final double DISC_RADIUS = 20;

  private final Service<S> service;

  /** The settings under test. */
  protected final S settings;

  /** Tests a service on its defaults, but for changes such as "depth=3". */
  protected ServiceContract(Service<S> service, String... changes) {
    this.service = service;
    this.settings = Settings.of(service, changes);
  }

  @Test
  public void hasAnIdAndASummary() {
    About about = service.getClass().getAnnotation(About.class);
    assertNotNull(about, "the class lacks @About");
    assertTrue(
        about.id().matches("[a-z0-9]+(-[a-z0-9]+)*"),
        "the id is not lower-case words joined by hyphens");
    assertFalse(about.summary().isBlank(), "the summary is empty");
  }

  @Test
  public void holdsNoState() {
    for (Field field : service.getClass().getDeclaredFields()) {
      assertTrue(
          Modifier.isFinal(field.getModifiers()),
          "runs at the same time would share " + field.getName());
    }
  }

  /** Returns a bright disc in 64 x 64 pixels. */
  static Phantom disc() {
    return Phantom.ball(Grid.ofPixels(64, 64, 1), DISC_CENTRE, DISC_RADIUS);
  }

  /** Returns the disc and, unless the service is for 2D images, a ball in thick slices. */
  List<Phantom> phantoms() {
    Grid slices = Grid.ofPixels(32, 32, 16).withSpacing(new Vec3(1, 1, 2));
    return service.needs(settings).contains(Trait.PLANAR_IMAGE)
        ? List.of(disc())
        : List.of(disc(), Phantom.ball(slices, new Vec3(15.7, 16.2, 15), 10));
  }

  /** Returns seeds well inside and well outside a phantom's object. */
  static Marks seeds(Phantom phantom) {
    float[] depth = phantom.depth().values();
    return Marks.of(
        phantom.grid(), i -> Math.abs(depth[i]) > 5 ? (int) Math.signum(depth[i]) : Marks.UNMARKED);
  }

  /** Asserts that reading ends in one of the two failures that reach the user as a message. */
  static void assertRefused(Executable reading) {
    Exception refusal = assertThrows(Exception.class, reading);
    assertTrue(
        refusal instanceof InputException || refusal instanceof IOException,
        "it ends in " + refusal);
  }

  static void assertFinite(float[] values, String what) {
    for (float value : values) {
      assertTrue(Float.isFinite(value), what + " holds " + value);
    }
  }
}
