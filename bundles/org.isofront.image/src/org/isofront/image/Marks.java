package org.isofront.image;

import java.util.function.IntUnaryOperator;

/** Labels for one object, of which some may be unmarked: a full truth, or a few strokes. */
public record Marks(Grid grid, byte[] signs) {
  public static final byte OBJECT = 1;
  public static final byte BACKGROUND = -1;
  public static final byte UNMARKED = 0;

  public Marks {
    grid.checkLength(signs.length);
  }

  /** Makes marks with every voxel unmarked. */
  public Marks(Grid grid) {
    this(grid, new byte[grid.voxelCount()]);
  }

  /** Returns the marks whose signs a function gives by voxel index. */
  public static Marks of(Grid grid, IntUnaryOperator sign) {
    byte[] signs = new byte[grid.voxelCount()];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = (byte) sign.applyAsInt(i);
    }
    return new Marks(grid, signs);
  }

  /** Marks every voxel, as a mask has it. */
  public static Marks of(Mask truth) {
    return of(truth.grid(), i -> truth.inside()[i] ? OBJECT : BACKGROUND);
  }

  public Mask object() {
    return bearing(OBJECT);
  }

  public Mask background() {
    return bearing(BACKGROUND);
  }

  private Mask bearing(byte sign) {
    boolean[] inside = new boolean[signs.length];
    for (int i = 0; i < inside.length; i++) {
      inside[i] = signs[i] == sign;
    }
    return new Mask(grid, inside);
  }

  /** Returns whether any voxel bears a sign. */
  public boolean has(byte sign) {
    for (byte voxel : signs) {
      if (voxel == sign) {
        return true;
      }
    }
    return false;
  }

  /** Returns these marks, with another's where these have none. */
  public Marks over(Marks other) {
    byte[] both = new byte[signs.length];
    for (int i = 0; i < both.length; i++) {
      both[i] = signs[i] == UNMARKED ? other.signs[i] : signs[i];
    }
    return new Marks(grid, both);
  }

  /** Returns a mask changed so that it agrees with these marks. */
  public Mask imposeOn(Mask mask) {
    boolean[] inside = mask.inside().clone();
    for (int i = 0; i < inside.length; i++) {
      if (signs[i] != UNMARKED) {
        inside[i] = signs[i] == OBJECT;
      }
    }
    return new Mask(grid, inside);
  }

  /** Returns the part within a box; what lies beyond these marks is unmarked. */
  public Marks crop(Box box) {
    if (box.equals(grid.bounds())) {
      return this;
    }
    Marks part = new Marks(grid.crop(box));
    grid.bounds().copy(signs, box, part.signs);
    return part;
  }
}
