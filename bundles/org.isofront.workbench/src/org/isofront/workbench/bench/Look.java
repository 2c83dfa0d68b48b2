package org.isofront.workbench.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.format.Colours;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Camera;
import org.isofront.pipeline.view.Contrast;
import org.isofront.workbench.study.OpenCase;

/** How the open case is looked at. Positions are voxel indices, and all tiles share them. */
public final class Look {
  /** The {@link #channel} that shows red, green and blue together. */
  public static final int COLOUR = -1;

  /** The {@link #tile} of the surface; those before it are the planes. */
  public static final int SURFACE = 3;

  /** The {@link #tile} that shows all four. */
  public static final int ALL = 4;

  public final Value<Vec3> cursor;
  public final Value<Vec3> centre;
  public final Value<Double> zoom;
  public final Value<Integer> tile;
  public final Value<Camera> camera;
  public final Value<Integer> channel;
  public final Value<Map<Layer, Blend>> layers;

  /** The name of the map that is shown, or nothing. */
  public final Value<String> map;

  /** The moment of the replay that is shown in place of the result. */
  public final Value<OptionalInt> moment;

  private final Value<List<Contrast>> contrasts;

  /** Whether and how strongly a layer is drawn. Outlines stay at any opacity. */
  public record Blend(boolean visible, double opacity) {}

  Look(Changes changes) {
    cursor = changes.value(Vec3.ZERO);
    centre = changes.value(Vec3.ZERO);
    zoom = changes.value(1.0);
    tile = changes.value(ALL);
    camera = changes.value(Camera.OBLIQUE);
    channel = changes.value(0);
    layers =
        changes.value(
            Stream.of(Layer.values())
                .collect(Collectors.toUnmodifiableMap(layer -> layer, Layer::blend)));
    map = changes.value("");
    moment = changes.value(OptionalInt.empty());
    contrasts = changes.value(List.of(new Contrast(0, 1)));
  }

  void reset(OpenCase open, Vec3 focus) {
    boolean alike = contrasts.get().size() == open.contrasts().size();
    channel.set(Colours.isColour(open.image()) ? COLOUR : alike ? Math.max(0, channel.get()) : 0);
    contrasts.set(open.contrasts());
    cursor.set(focus);
    moment.set(OptionalInt.empty());
    fit(open.grid());
  }

  /** Shows the whole image. */
  public void fit(Grid grid) {
    centre.set(Vec3.of(axis -> (grid.size(axis) - 1) / 2.0));
    zoom.set(1.0);
    camera.set(Camera.OBLIQUE);
  }

  /** Zooms so that a point stays where it is on the screen. */
  public void zoomAbout(Vec3 point, double factor) {
    double before = zoom.get();
    zoom.set(Math.clamp(before * factor, 0.25, 200));
    centre.update(old -> point.plus(old.minus(point).times(before / zoom.get())));
  }

  /** Puts the cursor on the voxel of a grid that is nearest to a point. */
  public void point(Grid grid, Vec3 point) {
    cursor.set(Vec3.of(axis -> Math.clamp(Math.round(point.get(axis)), 0, grid.size(axis) - 1)));
  }

  /** Returns the contrast of the channel that is shown; colour takes that of green. */
  public Contrast contrast() {
    return contrasts.get().get(contrastPlace());
  }

  public void setContrast(Contrast contrast) {
    List<Contrast> changed = new ArrayList<>(contrasts.get());
    changed.set(contrastPlace(), contrast);
    contrasts.set(List.copyOf(changed));
  }

  public void autoContrast(OpenCase open) {
    setContrast(open.contrasts().get(contrastPlace()));
  }

  private int contrastPlace() {
    return channel.get() == COLOUR ? 1 : channel.get();
  }

  public Blend blend(Layer layer) {
    return layers.get().getOrDefault(layer, layer.blend());
  }

  public void setBlend(Layer layer, Blend blend) {
    Map<Layer, Blend> changed = new EnumMap<>(layers.get());
    changed.put(layer, blend);
    layers.set(Map.copyOf(changed));
  }

  public void setVisible(Layer layer, boolean visible) {
    setBlend(layer, new Blend(visible, blend(layer).opacity()));
  }
}
