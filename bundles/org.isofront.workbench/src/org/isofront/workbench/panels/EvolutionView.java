package org.isofront.workbench.panels;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Replay;
import org.isofront.workbench.study.Work;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Slider;
import org.isofront.workbench.widgets.Theme;
import org.isofront.workbench.widgets.Widgets;

/** The energy of the run as it goes, and a slider that replays the front of a finished one. */
public final class EvolutionView extends BenchView {
  public static final String ID = "org.isofront.workbench.evolution";

  public EvolutionView() {
    super(EvolutionView::build);
  }

  private static void build(Composite parent, Bench bench) {
    EnergyChart chart =
        new EnergyChart(
            parent, label -> bench.open.get().map(open -> open.colour(label)).orElse(0));
    Composite row = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 6).spacing(8, 0).applyTo(row);
    Widgets.label(row, "Replay", "");
    Slider slider =
        Widgets.wide(
            new Slider(
                row,
                share -> {
                  int count = moments(bench).size();
                  int place = (int) Math.round(share * count);
                  bench.look.moment.set(
                      place < count ? OptionalInt.of(place) : OptionalInt.empty());
                }));
    slider.setToolTipText("Drag to see how the front moved");
    bench.watch(
        slider,
        () -> List.of(moments(bench), bench.look.moment.get()),
        _ -> {
          int count = moments(bench).size();
          slider.setEnabled(count > 0);
          slider.setStep(1.0 / Math.max(1, count));
          slider.setPosition(bench.look.moment.get().orElse(count) / Math.max(1.0, count));
        });
    bench.watch(
        parent,
        () -> List.of(replay(bench).traces(), marked(bench), Theme.current()),
        _ -> chart.show(replay(bench).traces(), marked(bench)));
  }

  private static Replay replay(Bench bench) {
    return bench
        .runs
        .live()
        .or(() -> bench.work().flatMap(Work::single).map(Finding::replay))
        .orElse(Replay.NONE);
  }

  private static List<Replay.Moment> moments(Bench bench) {
    return bench.runs.live().isPresent() ? List.of() : replay(bench).moments();
  }

  private static Optional<Replay.Moment> marked(Bench bench) {
    return bench.look.moment.get().stream()
        .boxed()
        .flatMap(place -> moments(bench).stream().skip(place))
        .findFirst();
  }
}
