package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;
import org.jspecify.annotations.Nullable;

/** The coding parameters of the main header, or of a tile, which starts from a copy of them. */
final class Header {
  private static final int CODING_DEFAULT = 0x52;
  private static final int CODING_COMPONENT = 0x53;
  private static final int QUANTISATION_DEFAULT = 0x5C;
  private static final int QUANTISATION_COMPONENT = 0x5D;
  private static final int ALL_COMPONENTS = -1;
  private static final Map<Integer, String> UNSUPPORTED =
      Map.of(
          0x5E,
          "a region of interest",
          0x5F,
          "changes of progression",
          0x60,
          "packed packet headers",
          0x61,
          "packed packet headers");

  /** What holds for all components of a tile. */
  record Order(int progression, int layers, boolean mixesColours) {}

  private final @Nullable Header main;
  private final Map<Integer, Style> styles = new HashMap<>();
  private final Map<Integer, Quantisation> quantisations = new HashMap<>();
  private @Nullable Order order;

  Header(@Nullable Header main) {
    this.main = main;
  }

  void read(int marker, ByteBuffer segment) {
    switch (marker) {
      case CODING_DEFAULT -> {
        boolean ownPrecincts = (segment.get() & 1) == 1;
        order = new Order(segment.get(), segment.getChar(), segment.get() == 1);
        styles.put(ALL_COMPONENTS, Style.read(segment, ownPrecincts));
      }
      case CODING_COMPONENT ->
          styles.put(Markers.unsignedByte(segment), Style.read(segment, (segment.get() & 1) == 1));
      case QUANTISATION_DEFAULT -> quantisations.put(ALL_COMPONENTS, Quantisation.read(segment));
      case QUANTISATION_COMPONENT ->
          quantisations.put(Markers.unsignedByte(segment), Quantisation.read(segment));
      default -> {
        if (UNSUPPORTED.containsKey(marker)) {
          throw Limits.unsupported("JPEG 2000 with " + UNSUPPORTED.get(marker));
        }
      }
    }
  }

  Order order() {
    return order != null ? order : main().order();
  }

  Style style(int component) {
    Style style = styles.getOrDefault(component, styles.get(ALL_COMPONENTS));
    return style != null ? style : main().style(component);
  }

  Quantisation quantisation(int component) {
    Quantisation quantisation =
        quantisations.getOrDefault(component, quantisations.get(ALL_COMPONENTS));
    return quantisation != null ? quantisation : main().quantisation(component);
  }

  private Header main() {
    if (main == null) {
      throw Limits.damaged("its JPEG 2000 header lacks the coding parameters");
    }
    return main;
  }
}
