package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.isofront.formats.Markers;

/**
 * The blocks of one resolution that share their packets, and their corner on the reference grid.
 */
record Precinct(int component, int resolution, long x, long y, List<BlockGrid> grids) {
  private static final char START_OF_PACKET = 0xFF91;
  private static final char END_OF_HEADER = 0xFF92;

  /** Reads the packet of one layer, and hands its bytes to the blocks. */
  void readPacket(ByteBuffer data, int layer) {
    skip(data, START_OF_PACKET, 6);
    StuffedBits bits = new StuffedBits(() -> Markers.unsignedByte(data));
    List<Block.Share> shares = new ArrayList<>();
    if (bits.bit() == 1) {
      grids.forEach(grid -> grid.readShares(bits, layer, shares));
    }
    bits.finish();
    skip(data, END_OF_HEADER, 2);
    for (Block.Share share : shares) {
      share.segment().writeBytes(Markers.bytes(Markers.take(data, share.length())));
    }
  }

  private static void skip(ByteBuffer data, char marker, int length) {
    if (data.remaining() >= length && data.getChar(data.position()) == marker) {
      data.position(data.position() + length);
    }
  }
}
