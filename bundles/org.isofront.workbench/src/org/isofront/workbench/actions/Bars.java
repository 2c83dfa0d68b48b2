package org.isofront.workbench.actions;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.files.Recent;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Widgets;

/** Fills the menu bar and the tool bar. Extensions add to the menu {@code tools}. */
public final class Bars extends ActionBarAdvisor {
  private final Operations operations = Operations.get();

  public Bars(IActionBarConfigurer configurer) {
    super(configurer);
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    MenuManager file = menu("&File", "file", List.of(operations.opens));
    MenuManager recent = new MenuManager("Open Rece&nt");
    recent.setRemoveAllWhenShown(true);
    recent.addMenuListener(Bars::listRecent);
    listRecent(recent);
    file.add(recent);
    file.add(menu("Open Sam&ple", "samples", List.of(operations.samples)));
    fill(file, List.of(operations.loads, operations.saves, operations.exports, operations.closes));
    bar.add(file);
    bar.add(
        menu(
            "&Edit",
            "edit",
            List.of(operations.history, operations.tools, operations.brushes, operations.clears)));
    bar.add(menu("&View", "view", List.of(operations.moves, operations.layers, operations.themes)));
    bar.add(
        menu(
            "&Pipeline",
            "pipeline",
            List.of(operations.runs, operations.trains, operations.pipelines)));
    bar.add(menu("&Results", "results", List.of(operations.results)));
    bar.add(menu("&Tools", "tools", List.of(operations.enFaceViews)));
    bar.add(windows());
    bar.add(menu("&Help", "help", List.of(operations.helps)));
  }

  /** Lists every view of this bundle, so that a new one needs only its line in plugin.xml. */
  private static MenuManager windows() {
    MenuManager menu = new MenuManager("&Window", "window");
    Stream.of(PlatformUI.getWorkbench().getViewRegistry().getViews())
        .filter(view -> view.getId().startsWith("org.isofront."))
        .forEach(view ->
            menu.add(
                new Operation(
                    view.getLabel(),
                    IAction.AS_PUSH_BUTTON,
                    0,
                    () -> BenchView.reveal(view.getId()))));
    menu.add(new Separator());
    menu.add(
        new Operation(
            "&Reset the Layout",
            IAction.AS_PUSH_BUTTON,
            0,
            () ->
                PlatformUI.getWorkbench()
                    .getWorkbenchWindows()[0]
                    .getActivePage()
                    .resetPerspective()));
    return menu;
  }

  private static void listRecent(IMenuManager menu) {
    Recent.list()
        .forEach(paths ->
            menu.add(
                new Operation(
                    Widgets.literal(Recent.title(paths))
                        + (Recent.title(paths).contains("@") ? "@" : ""),
                    IAction.AS_PUSH_BUTTON,
                    0,
                    () -> new Opening(Bench.get()).open(paths))));
    if (menu.isEmpty()) {
      Operation nothing = new Operation("Nothing yet", IAction.AS_PUSH_BUTTON, 0, () -> {});
      nothing.setEnabled(false);
      menu.add(nothing);
    }
  }

  private static MenuManager menu(String title, String id, List<List<Operation>> groups) {
    MenuManager menu = new MenuManager(title, id);
    fill(menu, groups);
    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    return menu;
  }

  private static void fill(MenuManager menu, List<List<Operation>> groups) {
    for (List<Operation> group : groups) {
      menu.add(new Separator());
      group.forEach(menu::add);
    }
  }

  @Override
  protected void fillCoolBar(ICoolBarManager coolBar) {
    ToolBarManager bar = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    Stream.of(operations.opens.get(0), operations.opens.get(1), operations.saves.get(0))
        .forEach(bar::add);
    bar.add(new Separator());
    operations.history.forEach(bar::add);
    bar.add(new Separator());
    operations.tools.forEach(tool -> bar.add(named(tool)));
    bar.add(new Separator());
    bar.add(named(operations.runs.getFirst()));
    operations.runs.stream().skip(1).forEach(bar::add);
    bar.add(new Separator());
    Stream.of(operations.trains.getFirst(), operations.results.getFirst())
        .map(Bars::named)
        .forEach(bar::add);
    Stream.of(operations.exports.getFirst(), operations.exports.getLast()).forEach(bar::add);

    coolBar.add(new ToolBarContributionItem(bar, "org.isofront.workbench.toolbar"));
  }

  private static ActionContributionItem named(Operation operation) {
    ActionContributionItem item = new ActionContributionItem(operation);
    item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
    return item;
  }
}
