package org.isofront.pipeline.view;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.junit.jupiter.api.Test;

class SparseLabelsTest {
  private static final Grid GRID = Grid.ofPixels(13, 7, 5);

  @Test
  void randomEditsAgreeWithAPlainArrayAndLeaveEarlierCopiesAlone() {
    Random random = new Random(1);
    SparseLabels labels = SparseLabels.empty(GRID);
    short[] plain = new short[GRID.voxelCount()];
    for (int edit = 0; edit < 200; edit++) {
      SparseLabels earlier = labels;
      short[] before = plain.clone();
      Box box =
          Box.of(
              axis -> random.nextInt(-2, GRID.size(axis)),
              axis -> random.nextInt(GRID.size(axis) + 3));
      int label = List.of(0, 1, 2, LabelMap.MAX_LABEL).get(random.nextInt(4));
      labels = labels.with(box, (_, _, _, _) -> label);
      IntStream.of(GRID.indices(box.intersect(GRID.bounds())))
          .forEach(i -> plain[i] = (short) label);

      LabelMap expected = new LabelMap(GRID, plain);
      SparseLabels edited = labels;
      assertArrayEquals(
          plain,
          LabelMap.of(
                  GRID,
                  i ->
                      edited.get(
                          GRID.coordinate(i, 0), GRID.coordinate(i, 1), GRID.coordinate(i, 2)))
              .labels());
      assertArrayEquals(plain, SparseLabels.unpack(GRID, labels.packed()).dense().labels());
      assertArrayEquals(before, earlier.dense().labels());
      assertEquals(GRID.boundsOf(i -> plain[i] != 0), labels.bounds());
      assertEquals(expected.mask(value -> value == 2).count(), labels.counts().getOrDefault(2, 0L));
      Box part = new Box(-1, 2, 1, 9, 9, 4);
      assertArrayEquals(expected.crop(part).labels(), labels.crop(part).labels());
    }
  }
}
