package org.isofront.classifier.unet;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.isofront.image.Box;
import org.isofront.numerics.Gathered;
import org.isofront.numerics.Rows;

/**
 * A convolution.
 *
 * @param kernel the offsets that it reads, symmetric about zero
 * @param weights a row of {@code width} outputs for each offset and input, and a last row of biases
 */
record Layer(Box kernel, int width, float[] weights) {

  /** Starts from He's random weights, under which the activations keep their size. */
  static Layer random(Box kernel, int inputs, int width, RandomGenerator random) {
    int terms = kernel.voxelCount() * inputs;
    float[] weights = new float[(terms + 1) * width];
    for (int i = 0; i < terms * width; i++) {
      weights[i] = (float) (random.nextGaussian() * Math.sqrt(2.0 / terms));
    }
    return new Layer(kernel, width, weights);
  }

  Maps apply(Maps input) {
    Maps output = Maps.zeros(input.box(), width);
    output.rows().addApart(biases(weights, output), 1);
    output.rows().addProduct(input.neighbourhoods(kernel), Rows.packed(weights, width));
    return output;
  }

  /** Returns the derivatives of the loss by the weights, given those by the output. */
  float[] byWeights(Maps input, Maps byOutput) {
    float[] gradient = new float[weights.length];
    biases(gradient, byOutput).add(byOutput.rows(), 1);
    new Rows(gradient, Gathered.steps(weights.length / width - 1, width), width)
        .addProduct(input.neighbourhoods(kernel).transposed(), byOutput.rows());
    return gradient;
  }

  /** Adds the derivatives by the input: a convolution with the kernel reversed and transposed. */
  void addByInput(Maps byOutput, Maps byInput) {
    int taps = kernel.voxelCount();
    int inputs = byInput.width();
    float[] adjoint = new float[taps * width * inputs];
    for (int tap = 0; tap < taps; tap++) {
      for (int input = 0; input < inputs; input++) {
        for (int output = 0; output < width; output++) {
          adjoint[((taps - 1 - tap) * width + output) * inputs + input] =
              weights[(tap * inputs + input) * width + output];
        }
      }
    }
    byInput.rows().addProduct(byOutput.neighbourhoods(kernel), Rows.packed(adjoint, inputs));
  }

  /** Returns the last row of a matrix like the weights, once for each voxel. */
  private Rows biases(float[] matrix, Maps maps) {
    int[] starts = new int[maps.starts().length];
    Arrays.fill(starts, matrix.length - width);
    return new Rows(matrix, starts, width);
  }
}
