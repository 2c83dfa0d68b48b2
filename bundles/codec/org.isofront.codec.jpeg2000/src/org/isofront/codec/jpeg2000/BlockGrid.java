package org.isofront.codec.jpeg2000;

import java.util.List;
import java.util.stream.IntStream;

/** The code-blocks of one subband in one precinct. */
final class BlockGrid {
  private static final int MOST_ZERO_PLANES = 64;

  private final List<Block> blocks;
  private final TagTree firstLayers;
  private final TagTree zeroPlanes;

  BlockGrid(Band band, Area precinct) {
    Style style = band.resolution().style();
    Area area = band.area().intersect(precinct);
    Area cells = area.cells(style.logBlockWidth(), style.logBlockHeight());
    blocks =
        IntStream.range(0, cells.count())
            .mapToObj(i ->
                new Block(
                    band,
                    cells.cell(i, style.logBlockWidth(), style.logBlockHeight()).intersect(area)))
            .toList();
    firstLayers = new TagTree(cells.width(), cells.height());
    zeroPlanes = new TagTree(cells.width(), cells.height());
  }

  List<Block> blocks() {
    return blocks;
  }

  /** Reads this subband's part of a packet's header (B.10.4 and B.10.5). */
  void readShares(StuffedBits bits, int layer, List<Block.Share> shares) {
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      boolean fresh = block.passes() == 0;
      if (fresh ? firstLayers.decode(bits, i, layer + 1) <= layer : bits.bit() == 1) {
        if (fresh) {
          block.skipPlanes(zeroPlanes.decode(bits, i, MOST_ZERO_PLANES));
        }
        block.readShares(bits, shares);
      }
    }
  }
}
