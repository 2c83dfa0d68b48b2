package org.isofront.inference.graphcut;

import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.isofront.api.About;
import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.api.Status;
import org.isofront.api.Trait;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.numerics.Parallel;
import org.osgi.service.component.annotations.Component;

/**
 * The exact minimum of an energy with non-negative couplings, as a minimum cut (Greig, Porteous and
 * Seheult, 1989).
 *
 * <p>The flow is first levelled between neighbours, which settles the sure sites and cancels noise.
 * Boykov and Kolmogorov's search trees then complete it, starting only where neighbours still
 * disagree: first within slabs, in parallel, then across them.
 */
@Component
@About(
    id = "graph-cut",
    summary = "The exact minimum of the energy, for couplings that are never negative.",
    source =
        "Boykov and Kolmogorov, An Experimental Comparison of Min-Cut/Max-Flow Algorithms, IEEE TPAMI 26, 2004")
public final class GraphCut implements Inference<Service.None> {
  private static final int SITES_PER_SLAB = 1 << 19;
  private static final int FEWEST_LAYERS = 8;

  @Override
  public Set<Trait> needs(None settings) {
    return Set.of(Trait.NON_NEGATIVE_COUPLINGS);
  }

  @Override
  public Solution solve(Energy energy, None settings, Progress progress) {
    int layer = energy.grid().stride(energy.grid().dimensions() - 1);
    return solve(
        energy,
        (int)
            Math.min(
                Grid.MAX_VOXELS, (long) layer * Math.max(FEWEST_LAYERS, SITES_PER_SLAB / layer)),
        progress);
  }

  static Solution solve(Energy energy, int slab, Progress progress) {
    Network network = new Network(energy);
    Forest forest = new Forest(network.excess.length);
    int sites = network.excess.length;
    AtomicInteger time = new AtomicInteger();
    Parallel.ranges(
        sites,
        slab,
        (from, to) -> {
          progress.checkCancelled();
          network.level(from, to);
          forest.plant(network.excess, from, to);
          time.accumulateAndGet(
              new Search(network, forest, from, to, 0).everywhere().run(progress), Math::max);
        });
    new Search(network, forest, 0, sites, time.get()).atSeams(slab).run(progress);
    return Solution.ofLabels(
        energy, new Marks(energy.grid(), forest.trees).object(), new double[1], Status.CONVERGED);
  }
}
