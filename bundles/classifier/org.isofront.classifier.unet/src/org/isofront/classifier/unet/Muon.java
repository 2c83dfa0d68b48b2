package org.isofront.classifier.unet;

import org.isofront.numerics.Gathered;
import org.isofront.numerics.Rows;

/**
 * Descends along the orthogonal factor of a weight matrix's Nesterov momentum (Jordan and others,
 * 2024), which moves weak directions as far as strong ones. The biases are one more row of the
 * matrix.
 */
final class Muon {
  private static final float MOMENTUM = 0.9f;
  private static final float DECAY = 0.03f;
  private static final int ITERATIONS = 5;

  /** The polynomial x (a + b x² + c x⁴), which drives all singular values to about one. */
  private static final float[] QUINTIC = {3.4445f, -4.775f, 2.0315f};

  private final Layer layer;
  private final float[] momentum;

  Muon(Layer layer) {
    this.layer = layer;
    momentum = new float[layer.weights().length];
  }

  /** Changes the layer's weights, and spoils the gradient. */
  void step(float[] gradient, float rate) {
    for (int i = 0; i < momentum.length; i++) {
      momentum[i] = MOMENTUM * momentum[i] + gradient[i];
      gradient[i] += MOMENTUM * momentum[i];
    }
    float[] direction = orthogonalised(gradient, layer.width());
    float[] weights = layer.weights();
    for (int i = 0; i < weights.length; i++) {
      weights[i] -= rate * (direction[i] + DECAY * weights[i]);
    }
  }

  /** Runs the Newton-Schulz iteration on the small Gram matrix, and applies its result once. */
  static float[] orthogonalised(float[] values, int width) {
    Rows matrix = Rows.packed(values, width);
    Rows gram = product(matrix.matrix().transposed(), matrix);
    double squaredNorm = Float.MIN_NORMAL;
    for (int i = 0; i < width; i++) {
      squaredNorm += gram.values()[i * width + i];
    }
    Rows factor = identity(width, (float) (1 / Math.sqrt(squaredNorm)));
    Rows step = factor;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      gram = product(step.matrix(), product(gram.matrix(), step));
      step = identity(width, QUINTIC[0]);
      step.add(gram, QUINTIC[1]);
      step.add(product(gram.matrix(), gram), QUINTIC[2]);
      factor = product(factor.matrix(), step);
    }
    return product(matrix.matrix(), factor).values();
  }

  private static Rows product(Gathered left, Rows right) {
    Rows product = Rows.packed(new float[left.rows().length * right.width()], right.width());
    product.addProduct(left, right);
    return product;
  }

  private static Rows identity(int width, float factor) {
    float[] values = new float[width * width];
    for (int i = 0; i < width; i++) {
      values[i * width + i] = factor;
    }
    return Rows.packed(values, width);
  }
}
