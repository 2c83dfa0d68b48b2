package org.isofront.pipeline.samples;

import static org.isofront.pipeline.samples.Body.over;

import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/**
 * A slice through a chest along the heart's short axis, with bright blood and fat. Lengths are in
 * mm.
 */
final class Chest implements Body {
  private static final double BLOOD = 0.8;
  private static final double FAT = 0.74;
  private static final double MUSCLE = 0.2;

  private final Grid grid = Body.centred(256, 224, 1, 1.3);
  private final float[] bendX;
  private final float[] bendY;
  private final float[] ripple;
  private final float[] grain;
  private final float[] strands;
  private final Vec3 centre;
  private final double radius;
  private final double wall;
  private final double turn;

  Chest(Random random) {
    bendX = Texture.smooth(grid, 22, random);
    bendY = Texture.smooth(grid, 22, random);
    ripple = Texture.smooth(grid, 5, random);
    grain = Texture.smooth(grid, 1.6, random);
    strands = Texture.folded(grid, 6, random);
    centre = new Vec3(random.nextDouble(24, 40), random.nextDouble(-24, -10), 0);
    radius = random.nextDouble(21, 29);
    wall = random.nextDouble(7, 11);
    turn = random.nextDouble(0.15, 0.6);
  }

  @Override
  public Grid grid() {
    return grid;
  }

  @Override
  public boolean isObject(int voxel) {
    return cavity(inHeart(place(voxel)), voxel) > 0;
  }

  @Override
  public double signal(int voxel) {
    Vec3 point = place(voxel);
    double trunk =
        122
            * (1
                - Math.pow(
                    Math.pow(Math.abs(point.x() / 154), 2.5)
                        + Math.pow(Math.abs(point.y() / 122), 2.5),
                    0.4));
    double fascia = Math.exp(-40 * strands[voxel] * strands[voxel]);
    double signal = over(0, trunk, FAT + 0.04 * grain[voxel] - 0.15 * fascia);
    signal =
        over(signal, trunk - 9 - 1.2 * ripple[voxel], MUSCLE + 0.02 * grain[voxel] + 0.13 * fascia);
    double rib =
        Body.depth(
            new Vec3(40 * Math.sin(6.5 * Math.atan2(point.y(), point.x())) / 2.2, trunk - 21, 0),
            0,
            0,
            0,
            new Vec3(8, 4.5, 99));
    signal = over(over(signal, rib, 0.06), rib - 1.8, 0.4);
    double lung =
        Math.min(
            trunk - 28,
            Math.abs(point.x() - 2) - 10 - 22 * Math.exp(-Math.pow((point.y() - 78) / 36, 2)));
    signal =
        over(signal, lung, 0.035 + 0.3 * Math.max(0, grain[voxel] + 0.4 * ripple[voxel] - 1.55));
    signal =
        over(
            signal,
            Math.min(trunk - 29, ellipse(point, -88, 22, 44, 62)),
            0.31 + 0.015 * ripple[voxel] + 0.25 * Math.max(0, grain[voxel] - 1.6));
    return heart(spine(signal, point, voxel), inHeart(point), trunk, voxel);
  }

  private double spine(double under, Vec3 point, int voxel) {
    double vertebra = ellipse(point, 0, 66, 19, 15);
    double signal = over(over(under, vertebra, 0.07), vertebra - 2, 0.36 + 0.03 * grain[voxel]);
    double canal = ellipse(point, 0, 90, 9, 7);
    signal = over(over(signal, canal, 0.85), canal - 3, 0.3);
    double aorta = ellipse(point, 27, 47, 13, 13);
    return over(over(signal, aorta, MUSCLE), aorta - 2, BLOOD + 0.03 * ripple[voxel]);
  }

  private double heart(double under, Vec3 point, double trunk, int voxel) {
    double cavity = cavity(point, voxel);
    double right =
        Math.min(
            trunk - 32,
            ellipse(point, -radius - 4, 2, radius + 17, radius + 11) + 0.6 * ripple[voxel]);
    double signal =
        over(
            under,
            Math.max(cavity + wall, right + 3) + 2.5 + 1.6 * ripple[voxel],
            FAT - 0.1 + 0.05 * grain[voxel]);
    signal = over(signal, right + 3, MUSCLE);
    signal =
        over(signal, right - 1.6 * Math.max(0, grain[voxel]), BLOOD - 0.05 + 0.04 * ripple[voxel]);
    signal = over(signal, cavity + wall, MUSCLE + 0.015 * grain[voxel]);
    signal = over(signal, cavity - 0.7 * Math.max(0, grain[voxel]), BLOOD + 0.035 * ripple[voxel]);
    double papillary =
        Math.max(
            ellipse(point, 0.5 * radius, -0.4 * radius, 4.2, 3.4),
            ellipse(point, 0.25 * radius, 0.58 * radius, 3.6, 4.4));
    return over(signal, papillary + 0.6 * grain[voxel], MUSCLE + 0.1);
  }

  private double cavity(Vec3 point, int voxel) {
    return ellipse(point, 0, 0, radius, 1.06 * radius) + 0.4 * ripple[voxel];
  }

  private Vec3 place(int voxel) {
    return Body.place(grid, voxel).plus(new Vec3(bendX[voxel], bendY[voxel], 0).times(2.5));
  }

  private Vec3 inHeart(Vec3 point) {
    Vec3 offset = point.minus(centre);
    return new Vec3(
        offset.x() * Math.cos(turn) + offset.y() * Math.sin(turn),
        offset.y() * Math.cos(turn) - offset.x() * Math.sin(turn),
        0);
  }

  private static double ellipse(Vec3 point, double x, double y, double width, double height) {
    return Body.depth(point, x, y, 0, new Vec3(width, height, Double.MAX_VALUE));
  }
}
