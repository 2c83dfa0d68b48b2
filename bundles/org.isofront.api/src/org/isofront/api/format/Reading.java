package org.isofront.api.format;

import java.util.List;
import java.util.Optional;
import org.isofront.image.InputException;

/**
 * What a format is given to read with.
 *
 * @param codecs those that are installed
 * @param series the {@link Series#id} chosen in a folder that holds several
 * @param evenSlices whether slices with gaps or a tilt are to be interpolated onto a regular grid,
 *     not refused
 */
public record Reading(List<Codec> codecs, Optional<String> series, boolean evenSlices) {
  /** No codecs and no choices. */
  public static final Reading PLAIN = new Reading(List.of(), Optional.empty(), false);

  /** Returns the codec for an encoding, such as "jpeg-ls". */
  public Codec codec(String encoding) {
    return codecs.stream()
        .filter(codec -> codec.encoding().equals(encoding))
        .findFirst()
        .orElseThrow(() ->
            new InputException(
                "its pixels are compressed as "
                    + encoding
                    + "; install a bundle with that codec, or export the image uncompressed"));
  }
}
