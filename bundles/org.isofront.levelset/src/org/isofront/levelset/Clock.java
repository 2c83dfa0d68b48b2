package org.isofront.levelset;

/** Explicit steps of one duration for all sites, which follow ∂φ/∂t = speed · |∇φ| in time. */
final class Clock extends Pace {
  private final float duration;

  Clock(double duration) {
    this.duration = (float) duration;
  }

  @Override
  float next(Balance balance) {
    Stencil stencil = balance.stencil;
    return rescaled(stencil) * (1 + duration * balance.speed() * stencil.gradient / stencil.level);
  }

  @Override
  float tolerance() {
    return 0;
  }
}
