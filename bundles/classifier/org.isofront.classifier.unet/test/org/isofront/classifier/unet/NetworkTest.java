package org.isofront.classifier.unet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.classifier.Patches;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Logistic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
  private final Random random = new Random(1);

  @Test
  void aLayerIsAConvolutionWithZerosBeyondTheBorder() {
    Grid grid = Grid.ofPixels(5, 4, 3);
    ScalarMap input = noise(grid);
    Box kernel = new Box(-1, -1, -1, 2, 2, 2);
    Layer layer = new Layer(kernel, 16, noise(Grid.ofPixels(16, 28, 1)).values());
    float[] output = layer.apply(Maps.of(List.of(input))).get(5);
    for (int i = 0; i < output.length; i++) {
      double sum = layer.weights()[27 * 16 + 5];
      for (int tap = 0; tap < 27; tap++) {
        int x = grid.coordinate(i, 0) + tap % 3 - 1;
        int y = grid.coordinate(i, 1) + tap / 3 % 3 - 1;
        int z = grid.coordinate(i, 2) + tap / 9 - 1;
        sum +=
            grid.bounds().contains(x, y, z)
                ? layer.weights()[tap * 16 + 5] * input.get(x, y, z)
                : 0;
      }
      assertEquals(sum, output[i], 1e-4);
    }
  }

  @ParameterizedTest
  @CsvSource({"19,17,1,1", "9,11,8,1", "17,16,3,4"})
  void eachLayersDerivativesEqualFiniteDifferences(int nx, int ny, int nz, double thickness) {
    Grid grid = Grid.ofPixels(nx, ny, nz).withSpacing(new Vec3(1, 1, thickness));
    Network network = network(grid, 2);
    Patches.Patch patch =
        new Patches.Patch(
            List.of(noise(grid), noise(grid)),
            noise(grid).above(1).indicator().values(),
            noise(grid).above(-1).indicator().values());
    Tape tape = new Tape(network.layers(), true, Progress.NONE);
    Tape.Node output = network.run(tape, patch.channels());
    float[] probability = new ScalarMap(grid, output.maps().get(0)).map(Logistic::sigmoid).values();
    output.gradient().get().set(0, Loss.of(patch, probability).gradient(patch, probability));
    List<float[]> gradients = tape.retrace();
    for (int layer = 0; layer < gradients.size(); layer++) {
      float[] gradient = gradients.get(layer);
      float[] weights = network.layers().get(layer).weights();
      double norm =
          Math.sqrt(
              IntStream.range(0, gradient.length)
                  .mapToDouble(i -> gradient[i] * gradient[i])
                  .sum());
      float step = (float) (0.002 / norm);
      Kernels.addScaled(gradient, step, weights);
      double ahead = loss(network, patch);
      Kernels.addScaled(gradient, -2 * step, weights);
      double behind = loss(network, patch);
      Kernels.addScaled(gradient, step, weights);
      assertEquals(norm, (ahead - behind) / 0.004, 0.02 * norm, "layer " + layer);
    }
  }

  @Test
  void thickSlicesAreLeftAloneUntilPoolingHasCaughtUp() {
    Plan plan = Plan.of(Grid.ofPixels(200, 200, 10).withSpacing(new Vec3(2, 2, 10)));
    assertEquals(
        List.of(1, 1, 3, 3), plan.kernels().stream().map(kernel -> kernel.size(2)).toList());
    assertEquals(List.of(1, 1, 2), plan.cells().stream().map(cell -> cell.size(2)).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "96,96,1,1,  151,133,1,  4000",
    "96,96,1,1,  701,33,1,   1000",
    "10,10,1,1,  101,83,1,   1000",
    "24,24,24,1, 49,37,33,   9000",
    "24,24,24,1, 301,17,18,  4000",
    "40,40,5,4,  203,35,5,   2000",
    "5,5,1,1,    40,37,1,    600"
  })
  void windowsGiveExactlyWhatOnePassGives(
      int px, int py, int pz, double thickness, int nx, int ny, int nz, int mostVoxels) {
    Network network = network(Grid.ofPixels(px, py, pz).withSpacing(new Vec3(1, 1, thickness)), 2);
    Grid scan = Grid.ofPixels(nx, ny, nz);
    List<ScalarMap> channels = List.of(noise(scan), noise(scan));
    assertArrayEquals(
        network.run(new Tape(network.layers(), false, Progress.NONE), channels).maps().get(0),
        new Windows(Network.of(network.state()), mostVoxels, Progress.NONE)
            .logOdds(channels)
            .values());
  }

  @Test
  void orthogonalisingBringsSingularValuesNearOne() {
    float[] matrix = new float[20 * 16];
    for (int i = 0; i < 16; i++) {
      matrix[(i + 2) * 16 + i] = 1e-4f * (i + 1);
    }
    float[] factor = Muon.orthogonalised(matrix, 16);
    for (int i = 0; i < matrix.length; i++) {
      assertEquals(Math.signum(matrix[i]), factor[i], matrix[i] == 0 ? 0 : 0.35);
    }
  }

  private static double loss(Network network, Patches.Patch patch) {
    float[] logOdds =
        new Windows(network, Windows.MOST_VOXELS, Progress.NONE).logOdds(patch.channels()).values();
    double known = 0;
    double entropy = 0;
    double overlap = 0;
    double sizes = 0;
    for (int i = 0; i < logOdds.length; i++) {
      double p = Logistic.sigmoid(logOdds[i]);
      known += patch.known()[i];
      entropy +=
          patch.known()[i] * (Logistic.softplus(logOdds[i]) - patch.object()[i] * logOdds[i]);
      overlap += patch.known()[i] * p * patch.object()[i];
      sizes += patch.known()[i] * (p + patch.object()[i]);
    }
    double slack = 0.01 * known + 1;
    return entropy / (known + 1) - (2 * overlap + slack) / (sizes + slack);
  }

  /** Returns a new network whose last layer is not zero. */
  private Network network(Grid grid, int channels) {
    Network network = Network.random(Plan.of(grid), channels, random);
    float[] last = network.layers().getLast().weights();
    Kernels.addScaled(noise(Grid.ofPixels(last.length, 1, 1)).values(), 0.2f, last);
    return network;
  }

  private ScalarMap noise(Grid grid) {
    return ScalarMap.of(grid, _ -> random.nextGaussian());
  }

  @Test
  void oblongPixelsArePooledUntilTheyAreSquare() {
    Plan plan = Plan.of(Grid.ofPixels(48, 24, 1).withSpacing(new Vec3(1, 2, 1)));
    assertEquals(List.of(1, 2, 2, 2), plan.cells().stream().map(cell -> cell.size(1)).toList());
  }
}
