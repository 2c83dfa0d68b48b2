package org.isofront.workbench.panels;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swtchart.Chart;
import org.eclipse.swtchart.IAxis;
import org.eclipse.swtchart.ILineSeries;
import org.eclipse.swtchart.ILineSeries.PlotSymbolType;
import org.eclipse.swtchart.ISeries.SeriesType;
import org.eclipse.swtchart.LineStyle;
import org.isofront.workbench.study.Replay;
import org.isofront.workbench.widgets.Paint;
import org.isofront.workbench.widgets.Theme;
import org.isofront.workbench.widgets.Widgets;

/** Energy against iteration, with a line for each object. */
final class EnergyChart {
  private final Chart chart;
  private final Label placeholder;
  private final IntUnaryOperator colours;

  EnergyChart(Composite parent, IntUnaryOperator colours) {
    this.colours = colours;
    placeholder = Widgets.role(new Label(parent, SWT.CENTER | SWT.WRAP), "muted");
    placeholder.setText("The energy of a model or a solver\nappears here as it runs.");
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, true)
        .hint(1, SWT.DEFAULT)
        .applyTo(placeholder);
    chart = new Chart(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).indent(0, 6).applyTo(chart);
    chart.getTitle().setVisible(false);
    chart.getLegend().setVisible(false);
    chart.getAxisSet().getXAxis(0).getTitle().setText("Iteration");
    chart.getAxisSet().getYAxis(0).getTitle().setText("Energy");
    for (IAxis axis : chart.getAxisSet().getAxes()) {
      axis.getTitle().setFont(parent.getFont());
      axis.getTick().setFont(parent.getFont());
      axis.getTick()
          .setFormat(
              new DecimalFormat("#,##0.####", DecimalFormatSymbols.getInstance(Locale.ROOT)));
      axis.getGrid().setStyle(LineStyle.SOLID);
    }
    chart.getAxisSet().getXAxis(0).getTick().setFormat(new WholeNumbers());
    chart.getAxisSet().getXAxis(0).getGrid().setStyle(LineStyle.NONE);
  }

  void show(List<Replay.Trace> all, Optional<Replay.Moment> marked) {
    List<Replay.Trace> traces =
        all.stream()
            .filter(trace ->
                trace.energies().length > 0
                    && DoubleStream.of(trace.energies()).allMatch(Double::isFinite))
            .toList();
    if (chart.getVisible() == traces.isEmpty() || placeholder.getVisible() != traces.isEmpty()) {
      Widgets.show(chart, !traces.isEmpty());
      Widgets.show(placeholder, traces.isEmpty());
    }
    chart.suspendUpdate(true);
    dress(Theme.current());
    Stream.of(chart.getSeriesSet().getSeries())
        .forEach(series -> chart.getSeriesSet().deleteSeries(series.getId()));
    for (Replay.Trace trace : traces) {
      double[] energies = trace.energies();
      Color colour = Paint.colour(colours.applyAsInt(trace.object()));
      add(
          "object " + trace.object(),
          IntStream.range(0, energies.length).asDoubleStream().toArray(),
          energies,
          colour);
      marked
          .filter(
              moment -> moment.object() == trace.object() && moment.iteration() < energies.length)
          .ifPresent(moment ->
              add(
                  "moment",
                  new double[] {moment.iteration()},
                  new double[] {energies[moment.iteration()]},
                  Theme.current().text));
    }
    chart.suspendUpdate(false);
    chart.getAxisSet().adjustRange();
    chart.redraw();
  }

  private void add(String name, double[] iterations, double[] energies, Color colour) {
    ILineSeries<?> series =
        (ILineSeries<?>) chart.getSeriesSet().createSeries(SeriesType.LINE, name);
    series.setXSeries(iterations);
    series.setYSeries(energies);
    series.setLineColor(colour);
    series.setSymbolColor(colour);
    series.setSymbolType(energies.length == 1 ? PlotSymbolType.CIRCLE : PlotSymbolType.NONE);
    series.setLineWidth(2);
    series.setAntialias(SWT.ON);
  }

  private void dress(Theme theme) {
    chart.setBackground(theme.surface);
    chart.getPlotArea().setBackground(theme.surface);
    for (IAxis axis : chart.getAxisSet().getAxes()) {
      axis.getTitle().setForeground(theme.muted);
      axis.getTick().setForeground(theme.muted);
      axis.getGrid().setForeground(theme.line);
    }
  }

  /** Leaves the ticks between iterations without a label. */
  private static final class WholeNumbers extends DecimalFormat {
    private static final long serialVersionUID = 1L;

    @Override
    public StringBuffer format(double number, StringBuffer text, java.text.FieldPosition position) {
      return number == Math.rint(number) ? super.format(number, text, position) : text;
    }
  }
}
