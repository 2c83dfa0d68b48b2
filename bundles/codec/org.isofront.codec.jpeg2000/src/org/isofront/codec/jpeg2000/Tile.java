package org.isofront.codec.jpeg2000;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.numerics.Parallel;

/** One tile: its header, and the packets of all its parts. */
record Tile(Canvas canvas, Area area, Header header, ByteArrayOutputStream packets) {
  /** Decodes the tile into the image's pixels. */
  void decode(short[] pixels) {
    int components = canvas.depths().length;
    List<List<Resolution>> resolutions =
        IntStream.range(0, components)
            .mapToObj(c -> Resolution.all(c, header.style(c), area))
            .toList();
    List<Precinct> precincts =
        resolutions.stream()
            .flatMap(List::stream)
            .flatMap(level ->
                level
                    .precincts(
                        header.quantisation(level.component()),
                        canvas.depths()[level.component()],
                        area)
                    .stream())
            .toList();
    Progression.values()[header.order().progression()].readPackets(
        precincts, header.order().layers(), ByteBuffer.wrap(packets.toByteArray()));
    List<Block> blocks =
        precincts.stream()
            .flatMap(precinct -> precinct.grids().stream())
            .flatMap(grid -> grid.blocks().stream())
            .filter(block -> block.passes() > 0)
            .toList();
    Parallel.each(blocks.size(), i -> new BlockDecoder(blocks.get(i)).decode());
    float[][] samples =
        resolutions.stream()
            .map(levels ->
                levels.stream()
                    .reduce((lower, higher) -> higher.synthesise(lower))
                    .orElseThrow()
                    .values())
            .toArray(float[][]::new);
    if (header.order().mixesColours() && components >= 3) {
      unmix(samples, header.style(0).reversible());
    }
    for (int c = 0; c < components; c++) {
      store(samples[c], c, pixels);
    }
  }

  /** Undoes the reversible or the irreversible colour transform (G.2 and G.3). */
  private static void unmix(float[][] samples, boolean reversible) {
    for (int i = 0; i < samples[0].length; i++) {
      float luminance = samples[0][i];
      float blue = samples[1][i];
      float red = samples[2][i];
      float green =
          reversible
              ? luminance - (float) Math.floor((blue + red) / 4)
              : luminance - 0.34413f * blue - 0.71414f * red;
      samples[0][i] = reversible ? red + green : luminance + 1.402f * red;
      samples[1][i] = green;
      samples[2][i] = reversible ? blue + green : luminance + 1.772f * blue;
    }
  }

  /** Unsigned samples were centred on zero for coding (G.1). */
  private void store(float[] samples, int component, short[] pixels) {
    int half = 1 << canvas.depths()[component] - 1;
    int shift = canvas.signed()[component] ? 0 : half;
    Area image = canvas.image();
    for (int y = 0; y < area.height(); y++) {
      int start = (area.y0() + y - image.y0()) * image.width() + area.x0() - image.x0();
      for (int x = 0; x < area.width(); x++) {
        pixels[(start + x) * canvas.depths().length + component] =
            (short)
                (Math.clamp((int) Math.rint(samples[y * area.width() + x]), -half, half - 1)
                    + shift);
      }
    }
  }
}
