package org.isofront.levelset.shape;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.numerics.Quantiles;

/**
 * The distances from an outline's points to a placed silhouette, in units of its size, and how they
 * change with its pose and modes. Far points, which belong to a leak, a hole or a hidden part, get
 * no weight (Tukey's biweight).
 */
final class Residuals {
  private static final double DIFFERENCE = 0.02;
  private static final double LEAST_SLOPE = 0.3;

  private static final double MEDIANS_PER_SCALE = 3.5;
  private static final double DAMPING = 1e-3;
  private static final double MODE_COST = 1e-4;
  private static final double LONGEST_CHANGE = 0.2;

  private final Fit fit;
  private final Outline outline;
  private final int dimensions;
  private final int poseCount;
  private final double[] distances;
  private final double[][] derivatives;

  Residuals(Fit fit, Outline outline, int modes) {
    this.fit = fit;
    this.outline = outline;
    dimensions = fit.mean().spread().centre().length;
    poseCount = dimensions * (dimensions + 1);
    distances = new double[outline.points().length];
    derivatives = new double[distances.length][poseCount + modes];
    for (int i = 0; i < distances.length; i++) {
      distances[i] = measure(outline.points()[i], derivatives[i]);
    }
  }

  /** Moving the silhouette's nearest point along its normal adds as much to the distance. */
  private double measure(double[] point, double[] derivative) {
    Pose pose = fit.pose();
    double[] own = new double[dimensions];
    pose.toOwn(point, own);
    double depth = fit.shape().depth(own);
    double[] gradient = gradient(own);
    double[] normal = new double[dimensions];
    double squares = 0;
    for (int a = 0; a < dimensions; a++) {
      normal[a] = -pose.slope(gradient, a);
      squares += normal[a] * normal[a];
    }
    double slope = Math.max(LEAST_SLOPE, Math.sqrt(squares));
    for (int b = 0; b <= dimensions; b++) {
      double lever =
          b == dimensions
              ? 1
              : (point[b] - pose.centre(b)) / pose.size() + depth * normal[b] / (slope * slope);
      for (int a = 0; a < dimensions; a++) {
        derivative[a * (dimensions + 1) + b] = normal[a] / slope * lever;
      }
    }
    for (int k = poseCount; k < derivative.length; k++) {
      derivative[k] = fit.mean().mode(k - poseCount, own) / slope;
    }
    return depth / slope;
  }

  private double[] gradient(double[] own) {
    double[] gradient = new double[dimensions];
    for (int a = 0; a < dimensions; a++) {
      double here = own[a];
      own[a] = here + DIFFERENCE;
      double above = fit.shape().depth(own);
      own[a] = here - DIFFERENCE;
      gradient[a] = (above - fit.shape().depth(own)) / (2 * DIFFERENCE);
      own[a] = here;
    }
    return gradient;
  }

  /** Returns the mean of a function of the distance over the outline. */
  double mean(DoubleUnaryOperator loss) {
    double sum = 0;
    double measure = Double.MIN_NORMAL;
    for (int i = 0; i < distances.length; i++) {
      sum += outline.measures()[i] * loss.applyAsDouble(distances[i]);
      measure += outline.measures()[i];
    }
    return sum / measure;
  }

  /** Returns the Gauss–Newton step: the change of the pose, followed by that of the modes. */
  double[] step() {
    int count = derivatives[0].length;
    double[][] normal = new double[count][count + 1];
    double[] weights = weights();
    for (int i = 0; i < distances.length; i++) {
      add(normal, derivatives[i], distances[i], weights[i]);
    }
    addStrain(normal);
    for (int k = 0; k < count; k++) {
      normal[k][k] += k < poseCount ? DAMPING : MODE_COST;
      normal[k][count] -= k < poseCount ? 0 : MODE_COST * fit.deviations()[k - poseCount];
    }
    RealMatrix system = MatrixUtils.createRealMatrix(normal);
    var change =
        new LUDecomposition(system.getSubMatrix(0, count - 1, 0, count - 1))
            .getSolver()
            .solve(system.getColumnVector(count));
    return change
        .mapMultiply(Math.min(1, LONGEST_CHANGE / change.getSubVector(0, poseCount).getLInfNorm()))
        .toArray();
  }

  private double[] weights() {
    float[] sizes = new float[distances.length];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = (float) Math.abs(distances[i]);
    }
    double scale = Math.max(fit.scatter(), MEDIANS_PER_SCALE * Quantiles.of(sizes).median());
    double[] weights = new double[sizes.length];
    Arrays.setAll(
        weights,
        i ->
            outline.measures()[i]
                * Math.pow(Math.max(0, 1 - sizes[i] * sizes[i] / (scale * scale)), 2));
    double total = Arrays.stream(weights).sum() + Double.MIN_NORMAL;
    Arrays.setAll(weights, i -> weights[i] / total);
    return weights;
  }

  /** A change B adds its symmetric part, less its mean stretch, to the strain. */
  private void addStrain(double[][] normal) {
    RealMatrix strain = fit.pose().strain();
    for (int a = 0; a < dimensions; a++) {
      for (int b = 0; b < dimensions; b++) {
        double[] derivative = new double[normal.length];
        derivative[a * (dimensions + 1) + b] += 0.5;
        derivative[b * (dimensions + 1) + a] += 0.5;
        for (int c = 0; a == b && c < dimensions; c++) {
          derivative[c * (dimensions + 2)] -= 1.0 / dimensions;
        }
        add(normal, derivative, strain.getEntry(a, b), fit.mean().rigidity());
      }
    }
  }

  private static void add(double[][] normal, double[] derivative, double residual, double weight) {
    for (int k = 0; k < derivative.length; k++) {
      double factor = weight * derivative[k];
      for (int l = 0; l < derivative.length; l++) {
        normal[k][l] += factor * derivative[l];
      }
      normal[k][derivative.length] -= factor * residual;
    }
  }
}
