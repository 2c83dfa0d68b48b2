package org.isofront.prior.ellipse;

import java.util.List;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.image.Grid;
import org.isofront.levelset.shape.Silhouette;
import org.isofront.levelset.shape.Spread;

/** The unit disc or ball, which stretches all but freely. */
record UnitBall(Spread spread) implements Silhouette {
  static UnitBall of(Grid grid) {
    int dimensions = grid.dimensions();
    RealMatrix covariance =
        MatrixUtils.createRealIdentityMatrix(dimensions).scalarMultiply(1.0 / (dimensions + 2));
    return new UnitBall(
        new Spread(
            dimensions == 2 ? Math.PI : 4 * Math.PI / 3, new double[dimensions], covariance));
  }

  @Override
  public double depth(double[] point) {
    double squares = 0;
    for (double coordinate : point) {
      squares += coordinate * coordinate;
    }
    return 1 - Math.sqrt(squares);
  }

  @Override
  public List<RealMatrix> turnsToward(Spread region) {
    return List.of(MatrixUtils.createRealIdentityMatrix(region.centre().length));
  }

  /** A ball resists a little, or the wall of a tube would draw it out into an endless needle. */
  @Override
  public double rigidity() {
    return spread.centre().length == 2 ? 0 : 0.005;
  }
}
