package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import org.isofront.api.model.Term;

/**
 * External forces under which a contour moves until it rests.
 *
 * @param length over which the forces change by about one; it sets the pace and the precision
 * @param rough whether a finer stage follows, so that this one need only bring the contour near
 */
public record Stage(double length, List<Term> forces, boolean rough) {
  public Stage(double length, Term force) {
    this(length, List.of(force), false);
  }

  /** Returns this stage with further forces. */
  public Stage plus(List<? extends Term> more) {
    List<Term> all = new ArrayList<>(forces);
    all.addAll(more);
    return new Stage(length, all, rough);
  }
}
