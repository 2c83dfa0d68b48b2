package org.isofront.workbench;

import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.isofront.workbench.bundles.BundlesView;
import org.isofront.workbench.editor.PipelineView;
import org.isofront.workbench.experiments.ExperimentView;
import org.isofront.workbench.measures.MeasuresView;
import org.isofront.workbench.panels.CasesView;
import org.isofront.workbench.panels.DisplayView;
import org.isofront.workbench.panels.EvolutionView;
import org.isofront.workbench.panels.ResultsView;
import org.isofront.workbench.panels.ServicesView;
import org.isofront.workbench.viewer.Viewer;

/** The initial layout. Any further view of this bundle opens as a tab beside the viewer. */
public final class SegmentationPerspective implements IPerspectiveFactory {
  @Override
  public void createInitialLayout(IPageLayout layout) {
    layout.setEditorAreaVisible(false);
    IFolderLayout centre =
        layout.createFolder("centre", IPageLayout.LEFT, 0.95f, layout.getEditorArea());
    centre.addView(Viewer.ID);
    centre.addView(MeasuresView.ID);
    centre.addView(ExperimentView.ID);
    centre.addView(ServicesView.ID);
    centre.addView(BundlesView.ID);
    centre.addPlaceholder("org.isofront.*");
    layout.getViewLayout(Viewer.ID).setCloseable(false);
    layout.addView(CasesView.ID, IPageLayout.LEFT, 0.145f, "centre");
    layout.addView(DisplayView.ID, IPageLayout.BOTTOM, 0.45f, CasesView.ID);
    layout.addView(ResultsView.ID, IPageLayout.RIGHT, 0.7f, "centre");
    layout.addView(EvolutionView.ID, IPageLayout.BOTTOM, 0.5f, ResultsView.ID);
    layout.addView(PipelineView.ID, IPageLayout.BOTTOM, 0.675f, "centre");
  }
}
