package org.isofront.workbench.experiments;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.isofront.experiment.report.Comparison;
import org.isofront.experiment.report.Quantity;
import org.isofront.experiment.run.Plan;
import org.isofront.experiment.run.Row;
import org.isofront.experiment.run.Variant;
import org.isofront.workbench.widgets.Widgets;

/**
 * The runs that had ended at one moment. Two are equal only if they are the same, which is quick to
 * see.
 */
final class Results {
  final List<String> methods;
  final List<Comparison> comparisons;

  private Results(List<String> methods, List<Comparison> comparisons) {
    this.methods = methods;
    this.comparisons = comparisons;
  }

  static Results none() {
    return new Results(List.of(), List.of());
  }

  static Results of(Plan plan, List<Row> rows) {
    return new Results(
        plan.variants().stream().map(Variant::name).toList(), Comparison.of(rows, plan.scores()));
  }

  List<Quantity> quantities() {
    return comparisons.isEmpty() ? List.of() : quantities(comparisons.getFirst());
  }

  private static List<Quantity> quantities(Comparison comparison) {
    return Stream.concat(comparison.quantities().stream(), Stream.of(Quantity.SECONDS)).toList();
  }

  /** Returns a comparison's quantity of a name, or else its first. */
  static Quantity quantity(Comparison comparison, String name) {
    return quantities(comparison).stream()
        .filter(quantity -> quantity.name().equals(name))
        .findFirst()
        .orElse(comparison.first());
  }

  /** Adds the list from which the quantity that is shown is picked. */
  static void picker(Composite parent, Session session) {
    Composite row = Widgets.grid(parent, 2);
    Widgets.label(row, "Show", "muted");
    Combo names = new Combo(row, SWT.READ_ONLY);
    GridDataFactory.swtDefaults().hint(200, SWT.DEFAULT).applyTo(names);
    names.addListener(
        SWT.Selection,
        _ ->
            session.quantity.set(
                session.results.get().quantities().get(names.getSelectionIndex()).name()));
    session.bench.watch(
        names,
        () ->
            List.of(
                session.quantity.get(),
                session.results.get().quantities().stream().map(Quantity::title).toList()),
        _ -> {
          List<Quantity> all = session.results.get().quantities();
          names.setItems(all.stream().map(Quantity::title).toArray(String[]::new));
          names.select(
              Math.max(
                  0, all.stream().map(Quantity::name).toList().indexOf(session.quantity.get())));
        });
  }
}
