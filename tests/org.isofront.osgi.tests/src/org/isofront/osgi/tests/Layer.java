package org.isofront.osgi.tests;

import java.util.stream.Stream;

/** The layers of docs/architecture.md, from the bottom, each with the names of its bundles. */
enum Layer {
  GROUND("image|numerics|launcher"),
  CONTRACT("api"),
  ENGINES("levelset|contour|fields|formats"),
  ALGORITHMS(
      "presets|(feature|classifier|field|inference|start|model|prior|metric|format|codec|runner)\\..+"),
  APPLICATION("pipeline|experiment|extensions"),
  FRONT_ENDS("cli|workbench");

  private final String names;

  Layer(String names) {
    this.names = names;
  }

  static Layer of(Shipped bundle) {
    return Stream.of(values())
        .filter(layer -> bundle.name().matches(layer.names))
        .findFirst()
        .orElseThrow(() -> new AssertionError(bundle.name() + " belongs to no layer"));
  }
}
