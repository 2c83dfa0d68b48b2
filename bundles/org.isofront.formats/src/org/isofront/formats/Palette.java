package org.isofront.formats;

import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/** Labels that are stored as indices into a table of colours. */
public final class Palette {
  private static final int RGB = 0xFFFFFF;

  private Palette() {}

  /**
   * Returns the indices as labels, with their colours. Programs that merely shrink a file fill the
   * table in any order, so a table of greys, or one with black elsewhere than at 0, gives nothing:
   * there the colours are the labels.
   *
   * @param colour 0xRRGGBB by index
   */
  public static Optional<LabelMap> labels(ScalarMap indices, IntUnaryOperator colour) {
    LabelMap labels = LabelMap.of(indices.grid(), i -> (int) indices.values()[i]);
    Map<Integer, LabelMap.Style> styles =
        labels.values().stream()
            .collect(
                Collectors.toMap(
                    label -> label,
                    label -> new LabelMap.Style("", colour.applyAsInt(label) & RGB)));
    int first = colour.applyAsInt(0) & RGB;
    boolean grey = isGrey(first) && styles.values().stream().allMatch(style -> isGrey(style.rgb()));
    boolean shuffled = first != 0 && styles.values().stream().anyMatch(style -> style.rgb() == 0);
    return grey || shuffled
        ? Optional.empty()
        : Optional.of(new LabelMap(labels.grid(), labels.labels(), styles));
  }

  private static boolean isGrey(int rgb) {
    return rgb == (rgb & 0xFF) * 0x010101;
  }
}
