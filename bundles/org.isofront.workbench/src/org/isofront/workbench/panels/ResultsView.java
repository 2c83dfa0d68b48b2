package org.isofront.workbench.panels;

import org.isofront.workbench.widgets.BenchView;

/** The table of every run and mask of the open case. Picking several rows compares them. */
public final class ResultsView extends BenchView {
  public static final String ID = "org.isofront.workbench.results";

  public ResultsView() {
    super(ResultsTable::new);
  }
}
