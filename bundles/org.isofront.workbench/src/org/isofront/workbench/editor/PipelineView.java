package org.isofront.workbench.editor;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.isofront.api.Kind;
import org.isofront.pipeline.Round;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Widgets;

/** The pipeline: a row of cards for the stages of one round, and the form of the chosen card. */
public final class PipelineView extends BenchView {
  public static final String ID = "org.isofront.workbench.pipeline";

  public PipelineView() {
    super(PipelineView::build);
  }

  private static void build(Composite parent, Bench bench) {
    Editing editing = new Editing(parent, bench);
    Header.build(parent, editing);
    Composite cards = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults()
        .numColumns(Round.KINDS.size() + 1)
        .margins(8, 2)
        .spacing(0, 0)
        .applyTo(cards);
    Stream.concat(Stream.of(Optional.<Kind>empty()), Round.KINDS.stream().map(Optional::of))
        .forEach(kind -> new Card(cards, editing, kind));
    Label problem = Widgets.role(Widgets.footer(parent), "problem");
    bench.watch(problem, editing::firstProblem, text -> Widgets.rewrite(problem, text.orElse("")));
    Composite details = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .extendedMargins(8, 0, 6, 4)
        .spacing(12, 0)
        .applyTo(details);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(details);
    new MethodList(details, editing);
    new Form(details, editing);
    Widgets.onDrop(cards, new Opening(bench)::open);
  }
}
