package org.isofront.format.tiff;

import java.nio.charset.StandardCharsets;
import org.isofront.image.Grid;

/** What the text on a file's first page says of the whole. */
sealed interface Description permits ImageJ, Ome, Description.None {
  static Description of(Directory first) {
    String text =
        new String(first.bytes(Tag.DESCRIPTION), StandardCharsets.UTF_8).replace("\0", "");
    if (text.startsWith("ImageJ=")) {
      return ImageJ.parse(text);
    }
    return text.contains("<OME") ? Ome.parse(text) : new None();
  }

  Hyperstack hyperstack(long pages);

  Grid place(Grid size, Directory first);

  /** Pages are slices, and their print resolution is no spacing. */
  record None() implements Description {
    @Override
    public Hyperstack hyperstack(long pages) {
      return Hyperstack.plain(pages);
    }

    @Override
    public Grid place(Grid size, Directory first) {
      return size;
    }
  }
}
