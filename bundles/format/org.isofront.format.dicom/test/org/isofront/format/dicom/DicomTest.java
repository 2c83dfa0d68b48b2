package org.isofront.format.dicom;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The values and frames of single files. */
class DicomTest {
  @TempDir Path folder;

  private Image read(DicomFile file) {
    return new Dicom().read(file.write(folder.resolve("image")), Reading.PLAIN);
  }

  @Test
  void onlyTheStoredBitsCountAndTheHighestIsTheSign() {
    DicomFile file =
        DicomFile.slice(0, 0)
            .words(Tag.BITS_STORED, 12)
            .words(Tag.HIGH_BIT, 11)
            .words(Tag.PIXEL_REPRESENTATION, 1)
            .text(Tag.RESCALE_SLOPE, 2)
            .text(Tag.RESCALE_INTERCEPT, -10)
            .pixels(0x0FFF, 0xFFFF, 0x8001, 0x07FF, 0x0800, 0);
    assertArrayEquals(new float[] {-12, -12, -8, 4084, -4106, -10}, read(file).channel(0).values());
  }

  @Test
  void aModalityTableContinuesAtItsEnds() {
    DicomFile table =
        new DicomFile().words(Tag.LUT_DESCRIPTOR, 3, 2, 16).words(Tag.LUT_DATA, 10, 500, 60_000);
    assertArrayEquals(
        new float[] {10, 10, 10, 500, 60_000, 60_000},
        read(DicomFile.slice(0, 0).sequence(Tag.MODALITY_LUT, table).pixels(0, 1, 2, 3, 4, 5))
            .channel(0)
            .values());
  }

  @Test
  void aSegmentedPaletteIsUnfolded() {
    DicomFile file =
        DicomFile.slice(0, 0)
            .text(Tag.PHOTOMETRIC, "PALETTE COLOR")
            .words(Tag.PALETTE_DESCRIPTOR, 6, 0, 16)
            .pixels(0, 1, 2, 3, 4, 5);
    Stream.of(Tag.SEGMENTED_RED_PALETTE, Tag.SEGMENTED_GREEN_PALETTE, Tag.SEGMENTED_BLUE_PALETTE)
        .forEach(tag -> file.words(tag, 0, 2, 0x0900, 0x0100, 1, 4, 0x2900));
    assertArrayEquals(new float[] {9, 1, 11, 21, 31, 41}, read(file).channel(0).values());
  }

  @Test
  void framesThatRunAgainstTheNormalKeepTheirOrder() {
    DicomFile[] frames =
        IntStream.of(7, 4)
            .mapToObj(z ->
                new DicomFile()
                    .sequence(Tag.PLANE_POSITION, new DicomFile().text(Tag.POSITION, "0\\0\\" + z)))
            .toArray(DicomFile[]::new);
    Image image =
        read(
            DicomFile.slice(0, 0)
                .text(Tag.FRAME_COUNT, 2)
                .sequence(Tag.PER_FRAME_GROUPS, frames)
                .pixels(IntStream.range(0, 12).toArray()));
    assertEquals(6, image.channel(0).get(0, 0, 1));
    assertEquals(new Vec3(0, 0, 4), image.grid().world(new Vec3(0, 0, 1)));
  }

  @Test
  void aHeaderThatClaimsTooMuchIsRefusedWithTheLimit() {
    DicomFile file =
        DicomFile.slice(0, 0)
            .words(Tag.ROWS, 2048)
            .words(Tag.COLUMNS, 2048)
            .text(Tag.FRAME_COUNT, 600);
    assertTrue(
        assertThrows(InputException.class, () -> read(file))
            .getMessage()
            .contains("limit of 2,000,000,000"));
  }

  @Test
  void sequencesNestedTooDeepAreRefusedWithTheLimit() {
    DicomFile nested =
        Stream.iterate(new DicomFile(), inner -> new DicomFile().sequence(Tag.SHARED_GROUPS, inner))
            .skip(Limits.MAX_NESTING)
            .findFirst()
            .orElseThrow();
    DicomFile file = DicomFile.slice(0, 0).sequence(Tag.SHARED_GROUPS, nested);
    assertTrue(
        assertThrows(InputException.class, () -> read(file)).getMessage().contains("limit of 32"));
  }
}
