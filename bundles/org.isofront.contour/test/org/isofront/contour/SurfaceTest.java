package org.isofront.contour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.isofront.api.model.Evolution;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** Meshes against geometry. */
class SurfaceTest {
  @Test
  void twoBallsThatInflateIntoEachOtherBecomeOneSurface() {
    Phantom two =
        Phantom.clean(
            Grid.ofPixels(44, 30, 30),
            p -> 5 - new Vec3(Math.abs(p.x() - 22) - 7.3, p.y() - 15.1, p.z() - 14.8).length());
    Evolution run = new Elastic(0.2, 1, Mechanics.Volumes.SURFACE).run(two, new Balloon(1));
    assertEquals(4, eulerNumber(run));
    for (int step = 0; step < 4; step++) {
      run.step();
    }
    assertEquals(2, eulerNumber(run));
  }

  private static int eulerNumber(Evolution run) {
    Mesh mesh = run.front().mesh().orElseThrow();
    return mesh.vertexCount() - mesh.triangleCount() / 2;
  }
}
