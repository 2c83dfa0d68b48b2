package org.isofront.pipeline.io;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/**
 * Labels painted in colours. A colour has the same label in every file, whichever others occur: a
 * grey its level; red, green, blue, yellow, cyan and magenta 1 to 6, as in ITK-SNAP; any other a
 * number from 256 up, by its leading five bits of each part.
 */
final class ColourLabels {
  private static final int WHITE = 0xFFFFFF;
  private static final int MAX_COLOURS = 256;
  private static final List<Integer> PURE =
      List.of(0, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0x00FFFF, 0xFF00FF);

  private ColourLabels() {}

  static LabelMap of(Image image) {
    int[] colours = pack(image);
    BitSet seen = new BitSet();
    Arrays.stream(colours).forEach(seen::set);
    if (seen.cardinality() > MAX_COLOURS) {
      throw new InputException(
          "it has "
              + seen.cardinality()
              + " colours, too many for a mask; check that it is the mask, and paint it without smoothing");
    }
    int background = seen.get(0) ? 0 : WHITE;
    seen.clear(background);
    Map<Integer, LabelMap.Style> styles = new HashMap<>();
    seen.stream()
        .forEach(rgb -> {
          LabelMap.Style other = styles.put(label(rgb), new LabelMap.Style("", rgb));
          if (other != null) {
            throw new InputException(
                "its colours #%06x and #%06x would be one label; paint with distinct colours and no smoothing"
                    .formatted(other.rgb(), rgb));
          }
        });
    return new LabelMap(
        image.grid(),
        LabelMap.of(image.grid(), i -> colours[i] == background ? 0 : label(colours[i])).labels(),
        styles);
  }

  /** Returns each pixel of a grey or colour picture as 0xRRGGBB. */
  static int[] pack(Image image) {
    int[] colours = new int[image.grid().voxelCount()];
    int shift =
        image.channels().stream()
                .anyMatch(
                    channel -> !new ScalarMap(image.grid(), channel.values()).above(255).isEmpty())
            ? Byte.SIZE
            : 0;
    for (int part = 0; part < 3; part++) {
      float[] values = image.channel(part % image.channelCount()).values();
      Arrays.setAll(colours, i -> colours[i] << Byte.SIZE | ((int) values[i] >> shift & 0xFF));
    }
    return colours;
  }

  private static int label(int rgb) {
    if (rgb == (rgb & 0xFF) * 0x010101) {
      return rgb & 0xFF;
    }
    return PURE.contains(rgb) ? PURE.indexOf(rgb) : 256 + Integer.compress(rgb, 0xF8F8F8);
  }
}
