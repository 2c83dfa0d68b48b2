package org.isofront.workbench.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.State;
import org.isofront.api.Status;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.image.Mat3;
import org.isofront.image.Mesh;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.view.SparseLabels;

/** The marks and results of a case, as a study's file holds them. */
final class WorkStates {
  private WorkStates() {}

  static State state(Work work) {
    Marking marking = work.marking();
    Grid grid = marking.grid();
    Box region = marking.region();
    return State.EMPTY
        .with("size", IntStream.range(0, 3).map(grid::size).toArray())
        .with(
            "geometry",
            numbers(
                Stream.of(
                    grid.spacing(),
                    grid.origin(),
                    grid.direction().x(),
                    grid.direction().y(),
                    grid.direction().z())))
        .with("unit", grid.unit().name())
        .with("seeds", marking.seeds().packed())
        .with("start", marking.start().packed())
        .with("curves", states(marking.curves()))
        .with(
            "region",
            IntStream.range(0, 6).map(i -> i < 3 ? region.start(i) : region.end(i - 3)).toArray())
        .with("findings", work.findings().stream().map(WorkStates::state).toList())
        .with("picked", texts(work.picked()));
  }

  static Work work(State state) {
    int[] size = state.ints("size");
    List<Vec3> geometry = points(state.doubles("geometry"));
    Grid grid =
        new Grid(
            size[0],
            size[1],
            size[2],
            geometry.get(0),
            geometry.get(1),
            Mat3.ofColumns(axis -> geometry.get(2 + axis)),
            Unit.valueOf(state.text("unit")));
    List<Finding> findings =
        state.children("findings").stream().map(finding -> finding(finding, grid)).toList();
    int[] region = state.ints("region");
    Marking marking =
        new Marking(
            SparseLabels.unpack(grid, state.ints("seeds")),
            SparseLabels.unpack(grid, state.ints("start")),
            curves(state),
            Box.of(axis -> region[axis], axis -> region[3 + axis]),
            findings.stream()
                .filter(Finding::corrected)
                .collect(Collectors.toUnmodifiableMap(Finding::number, finding -> finding)));
    return new Work(
        marking,
        List.of(),
        List.of(),
        findings.stream().filter(finding -> !finding.corrected()).toList(),
        texts(state, "picked"));
  }

  private static State state(Finding finding) {
    return State.EMPTY
        .with("number", finding.number())
        .with("corrected", finding.corrected() ? 1 : 0)
        .with("name", finding.name())
        .with("labels", finding.labels().packed())
        .with(
            "styles",
            finding.labels().styles().entrySet().stream()
                .map(style ->
                    State.EMPTY
                        .with("label", style.getKey())
                        .with("name", style.getValue().name())
                        .with("colour", style.getValue().rgb()))
                .toList())
        .with("curves", states(finding.frame().curves()))
        .with(
            "meshes",
            finding.frame().meshes().stream()
                .map(mesh ->
                    State.EMPTY
                        .with("vertices", mesh.vertices())
                        .with("triangles", mesh.triangles()))
                .toList())
        .with("objects", finding.targets().stream().map(target -> state(target, finding)).toList())
        .with("provenance", finding.provenance().map(WorkStates::state).stream().toList())
        .with(
            "traces",
            finding.replay().traces().stream()
                .map(trace ->
                    State.EMPTY.with("object", trace.object()).with("energies", trace.energies()))
                .toList());
  }

  private static Finding finding(State state, Grid grid) {
    List<State> objects = state.children("objects");
    return new Finding(
        (int) state.number("number"),
        state.number("corrected") != 0,
        state.text("name"),
        new Frame(
            SparseLabels.unpack(grid, state.ints("labels")).styled(styles(state)),
            curves(state),
            List.of(),
            state.children("meshes").stream()
                .map(mesh -> new Mesh(mesh.floats("vertices"), mesh.ints("triangles")))
                .toList(),
            Map.of()),
        objects.stream().map(WorkStates::target).toList(),
        objects.stream()
            .filter(object -> object.has("mask"))
            .collect(
                Collectors.toUnmodifiableMap(
                    WorkStates::target, object -> SparseLabels.unpack(grid, object.ints("mask")))),
        state.children("provenance").stream().findFirst().map(WorkStates::provenance),
        new Replay(
            state.children("traces").stream()
                .map(trace ->
                    new Replay.Trace((int) trace.number("object"), trace.doubles("energies")))
                .toList(),
            List.of()),
        Optional.empty());
  }

  private static State state(Target target, Finding finding) {
    State state =
        State.EMPTY
            .with("name", target.name())
            .with("value", target.value())
            .with("labels", target.labels().stream().mapToInt(Integer::intValue).toArray());
    return Optional.ofNullable(finding.nested().get(target))
        .map(mask -> state.with("mask", mask.packed()))
        .orElse(state);
  }

  private static Map<Integer, LabelMap.Style> styles(State finding) {
    return finding.children("styles").stream()
        .collect(
            Collectors.toMap(
                style -> (int) style.number("label"),
                style -> new LabelMap.Style(style.text("name"), (int) style.number("colour")),
                (first, _) -> first));
  }

  private static Target target(State state) {
    return new Target(
        state.text("name"),
        (int) state.number("value"),
        IntStream.of(state.ints("labels")).boxed().toList());
  }

  private static State state(Provenance made) {
    return State.EMPTY
        .with("pipeline", made.pipeline())
        .with("versions", new State(0, Map.copyOf(made.versions())))
        .with("seconds", made.seconds())
        .with("status", made.status().name());
  }

  private static Provenance provenance(State state) {
    State versions = state.child("versions");
    return new Provenance(
        state.text("pipeline"),
        new TreeMap<>(
            versions.entries().keySet().stream()
                .collect(Collectors.toMap(key -> key, versions::text))),
        state.number("seconds"),
        Status.valueOf(state.text("status")));
  }

  private static List<State> states(List<Curve> curves) {
    return curves.stream()
        .map(curve ->
            State.EMPTY
                .with("points", numbers(curve.points().stream()))
                .with("closed", curve.closed() ? 1 : 0))
        .toList();
  }

  private static List<Curve> curves(State owner) {
    return owner.children("curves").stream()
        .map(curve -> new Curve(points(curve.doubles("points")), curve.number("closed") != 0))
        .toList();
  }

  static double[] numbers(Stream<Vec3> points) {
    return points
        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
        .toArray();
  }

  static List<Vec3> points(double[] numbers) {
    return IntStream.range(0, numbers.length / 3)
        .mapToObj(point -> Vec3.of(axis -> numbers[3 * point + axis]))
        .toList();
  }

  static List<State> texts(List<String> texts) {
    return texts.stream().map(text -> State.EMPTY.with("text", text)).toList();
  }

  static List<String> texts(State owner, String key) {
    return owner.children(key).stream().map(state -> state.text("text")).toList();
  }
}
