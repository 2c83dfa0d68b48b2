package org.isofront.workbench.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.isofront.image.InputException;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.study.StudyCase;
import org.isofront.workbench.study.Work;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** The root of the workbench's state. Unless a method says otherwise, call it on the UI thread. */
public final class Bench {
  private static final Supplier<Bench> INSTANCE = Lazy.of(Bench::new);

  public final Catalogue catalogue = findCatalogue();
  public final ImageFiles files = new ImageFiles(catalogue);
  public final Changes changes = new Changes(PlatformUI.getWorkbench().getDisplay());
  public final Value<Optional<Notice>> notice = changes.value(Optional.empty());
  public final Tasks tasks = new Tasks(changes, notice);
  public final Value<Installed> installed = changes.value(Installed.NOTHING);
  public final Value<Study> study = changes.value(new Study(Recipe.first(catalogue)));
  public final Value<Boolean> unsaved = changes.value(false);
  public final Value<Optional<OpenCase>> open = changes.value(Optional.empty());
  public final Value<Optional<Path>> studyFile = changes.value(Optional.empty());

  /** The places for saving that were given as arguments, by the name of what is saved there. */
  public final Value<Map<String, Path>> outputs = changes.value(Map.of());

  public final Look look = new Look(changes);
  public final Pen pen = new Pen(changes);
  public final Runs runs = new Runs(this);
  public final Maps maps = new Maps(this);
  public final CaseLoader cases = new CaseLoader(this);

  private Bench() {
    Tasks.Lane listing = tasks.lane("Listing the services");
    Runnable list = () -> listing.run(() -> Installed.of(catalogue), installed::set);
    catalogue.onChange(() -> changes.later(list));
    list.run();
  }

  public static Bench get() {
    return INSTANCE.get();
  }

  private static Catalogue findCatalogue() {
    BundleContext context = FrameworkUtil.getBundle(Bench.class).getBundleContext();
    return context.getService(context.getServiceReference(Catalogue.class));
  }

  /** Returns a folder of the workbench's own among the user's data. */
  public static Path folder(String name) {
    return Path.of(System.getProperty("isofront.data"), name).toAbsolutePath();
  }

  /** Does as {@link Changes#watch}. */
  public <T> void watch(Widget owner, Supplier<T> shown, Consumer<T> show) {
    changes.watch(owner, shown, show);
  }

  /** Returns the marks and results of the open case. */
  public Optional<Work> work() {
    return open.get().flatMap(shown -> study.get().find(shown.files())).flatMap(StudyCase::work);
  }

  /** Returns the results that are picked in the open case. */
  public List<Finding> shown() {
    return work().map(Work::shown).orElse(List.of());
  }

  public Recipe recipe() {
    return study.get().recipe();
  }

  /** Changes the marks or results of the open case. */
  public void change(UnaryOperator<Work> change) {
    open.get().ifPresent(shown -> change(shown.files(), change));
  }

  void change(CaseFiles files, UnaryOperator<Work> change) {
    study.update(old ->
        old.changing(files, known -> known.work().map(change).map(known::with).orElse(known)));
    look.moment.set(OptionalInt.empty());
    unsaved.set(true);
  }

  /** Changes the marks of the open case, as one step of undo. */
  public void mark(UnaryOperator<Marking> change) {
    change(work -> work.checkpoint().with(change.apply(work.marking())));
  }

  /** Shows results of the open case: one alone, or up to four side by side. */
  public void pick(List<Finding> findings) {
    boolean before = unsaved.get();
    change(work -> work.picking(findings));
    unsaved.set(before);
    followObjects();
  }

  /** Takes the pen to an object of what is shown, if its own occurs nowhere. */
  void followObjects() {
    NavigableSet<Integer> objects = objects();
    if (!objects.isEmpty() && !objects.contains(pen.object.get())) {
      pen.object.set(objects.first());
    }
  }

  /** Returns the values of the objects that are marked or shown in the open case. */
  public NavigableSet<Integer> objects() {
    NavigableSet<Integer> objects = new TreeSet<>();
    work().ifPresent(work -> objects.addAll(work.marking().objects()));
    shown().forEach(finding -> finding.targets().forEach(target -> objects.add(target.value())));
    return objects;
  }

  public void use(Recipe recipe) {
    study.update(old -> old.with(recipe));
    unsaved.update(before ->
        before || recipe.training().isPresent() || !recipe.pipeline().equals(recipe.origin()));
  }

  public void tell(String news) {
    notice.set(Optional.of(new Notice(news, false)));
  }

  /** Does something quick, and shows its refusal if there is one. */
  public void attempt(String task, Runnable action) {
    try {
      action.run();
    } catch (InputException refusal) {
      notice.set(Optional.of(Notice.of(task, refusal)));
    }
  }

  /** Returns whether all work has ended, and every view shows its outcome. */
  public boolean isIdle() {
    return tasks.isIdle() && !changes.isPending() && runs.active().isEmpty();
  }
}
