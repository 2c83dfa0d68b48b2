package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import org.isofront.api.model.Front;
import org.isofront.api.model.Scene;
import org.isofront.image.Curve;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.numerics.Isosurface;
import org.isofront.numerics.Outlines;
import org.jspecify.annotations.Nullable;

/**
 * Closed curves, open lines or a surface, which move under their own tension and rigidity, a
 * model's forces and the scene's priors. Each separate part of the start has its own outline; two
 * that come to overlap become one.
 */
public final class Contour {
  private final Scene scene;
  private final Mechanics mechanics;
  private final Layout layout;
  private final Walls walls;
  private Net net;
  private Rest rest = new Rest();
  private @Nullable Front front;

  private Contour(Scene scene, Mechanics mechanics, Layout layout, Walls walls, Net net) {
    this.scene = scene;
    this.mechanics = mechanics;
    this.layout = layout;
    this.walls = walls;
    this.net = net;
  }

  /** Returns the outline of a scene's start, and its open lines. */
  public static Contour of(Scene scene, Mechanics mechanics) {
    Marks seeds = scene.scan().seeds();
    Walls walls = new Walls(seeds);
    Mask start = walls.exist() ? seeds.imposeOn(scene.start().mask()) : scene.start().mask();
    Mask framed = new Mask(Layout.frame(start.grid()), start.inside());
    List<Curve> lines = OpenLines.of(scene, mechanics);
    List<Curve> curves = new ArrayList<>(Outlines.of(framed));
    curves.addAll(lines);
    Layout layout = Layout.of(scene, mechanics, curves);
    if (!layout.planar() && !lines.isEmpty()) {
      throw new InputException(
          "an open line cannot become a surface; close it, or set model.volumes=slices");
    }
    Net net =
        layout.planar() ? Curves.of(curves, layout.grid(), layout.spacing()) : net(framed, layout);
    return new Contour(scene, mechanics, layout, walls, net);
  }

  /** Returns a contour of the same kind around another mask. */
  public Contour around(Mask mask) {
    Mask framed = new Mask(layout.grid(), mask.inside());
    return new Contour(scene, mechanics, layout, walls, net(framed, layout));
  }

  private static Net net(Mask mask, Layout layout) {
    return layout.planar()
        ? Curves.of(Outlines.of(mask), layout.grid(), layout.spacing())
        : Surface.of(Isosurface.of(mask), layout.grid(), layout.spacing());
  }

  public Scene scene() {
    return scene;
  }

  public Layout layout() {
    return layout;
  }

  public boolean isEmpty() {
    return net.count() == 0;
  }

  /** Returns a view of the contour, which is valid until it moves. */
  public Front front() {
    if (front == null) {
      front = frontOf(List.of(this));
    }
    return front;
  }

  /** Returns a view of several contours of one scene together, which is valid until one moves. */
  public static Front frontOf(List<Contour> contours) {
    List<Net> nets = new ArrayList<>();
    for (Contour contour : contours) {
      nets.add(contour.net);
    }
    Contour first = contours.getFirst();
    return new NetFront(nets, first.scene.scan(), first.walls.exist());
  }

  /**
   * Moves by up to about one spacing, under forces and priors that are up to date, and returns
   * whether it has come to rest.
   */
  public boolean advance(Stage stage) {
    Relaxation relaxation =
        new Relaxation(net, scene.scan().grid(), mechanics, walls, stage.plus(scene.priors()));
    double travel = relaxation.run(scene.progress());
    net = net.resampled(travel);
    front = null;
    return rest.isReached(net, relaxation.relative(travel))
        || (stage.rough() && relaxation.isStill());
  }

  /** Forgets where the contour has been, as it must when its forces are exchanged. */
  void wake() {
    rest = new Rest();
  }

  public double internalEnergy() {
    return net.internalEnergy(mechanics.tension(), mechanics.rigidity());
  }

  int stepLimit() {
    return mechanics.steps();
  }
}
