package org.isofront.format.nrrd;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.formats.Geometry;
import org.isofront.formats.Words;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;

/**
 * The geometry in a header: by directions in a named space, or by the older spacings and axis
 * minima.
 */
final class Space {
  private static final Pattern VECTOR = Pattern.compile("\\([^()]*\\)|\\S+");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

  private Space() {}

  static List<String> vectors(String field) {
    return VECTOR
        .matcher(field.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  static boolean isNone(String vector) {
    return vector.equals("none") || vector.contains("nan");
  }

  static Grid read(Header header, Axes axes) {
    Optional<List<String>> directions = header.find("space directions").map(Space::vectors);
    if (directions.isEmpty()) {
      return bySpacings(header, axes);
    }
    Mat3 steps =
        Mat3.ofColumns(axis ->
            axis < axes.spatial().size()
                ? toLps(header, directions.get().get(axes.spatial().get(axis)))
                : Vec3.ZERO);
    boolean flat = axes.spatial().size() == 2 && steps.x().z() == 0 && steps.y().z() == 0;
    return Geometry.place(
        axes.size(),
        flat ? new Mat3(steps.x(), steps.y(), Mat3.IDENTITY.z()) : steps,
        origin(header).orElse(Vec3.ZERO));
  }

  private static Optional<Vec3> origin(Header header) {
    return header
        .find("space origin")
        .filter(text -> !isNone(text.toLowerCase(Locale.ROOT)))
        .map(text -> toLps(header, text));
  }

  private static Vec3 toLps(Header header, String vector) {
    double[] parts =
        Words.of(vector.replaceAll("[(),]", " ")).stream().mapToDouble(Words::number).toArray();
    String space = header.find("space").orElse("").toLowerCase(Locale.ROOT);
    boolean right = space.startsWith("right") || space.startsWith("ras");
    boolean anterior = space.contains("anterior") || space.matches("[rl]ast?");
    Vec3 signs = new Vec3(right ? -1 : 1, anterior ? -1 : 1, 1);
    return Vec3.of(axis ->
        axis < parts.length
            ? parts[axis] * signs.get(axis) * unit(header, "space units", axis) + 0.0
            : 0);
  }

  private static double unit(Header header, String field, int entry) {
    return QUOTED
        .matcher(header.find(field).orElse(""))
        .results()
        .skip(entry)
        .findFirst()
        .map(unit -> Geometry.millimetres(unit.group(1)).orElse(1))
        .orElse(1.0);
  }

  private static Grid bySpacings(Header header, Axes axes) {
    Vec3 given = perAxis(header, axes, "spacings");
    if (IntStream.range(0, 3).allMatch(axis -> Double.isNaN(given.get(axis)))) {
      return axes.size();
    }
    Vec3 spacing = Vec3.of(axis -> Double.isNaN(given.get(axis)) ? 1 : given.get(axis));
    Vec3 minima = perAxis(header, axes, "axis mins");
    // Samples are the centres of cells unless the header calls them nodes.
    double inset =
        header.find("centers").or(() -> header.find("centerings")).orElse("").contains("node")
            ? 0
            : 0.5;
    Vec3 corner =
        Vec3.of(axis ->
            Double.isNaN(minima.get(axis)) ? 0 : minima.get(axis) + inset * spacing.get(axis));
    return Geometry.place(
        axes.size(),
        Mat3.ofColumns(axis -> Mat3.IDENTITY.column(axis).times(spacing.get(axis))),
        origin(header).orElse(corner));
  }

  /** Returns a length for each spatial axis, in millimetres, or NaN. */
  private static Vec3 perAxis(Header header, Axes axes, String field) {
    Optional<double[]> lengths =
        header.find(field).map(text -> Words.numbers(field, text, axes.sizes().length));
    return Vec3.of(axis ->
        lengths.isEmpty() || axis >= axes.spatial().size()
            ? Double.NaN
            : lengths.get()[axes.spatial().get(axis)]
                * unit(header, "units", axes.spatial().get(axis)));
  }

  /** Returns the fields that place a grid in a space of two or three dimensions. */
  static String fields(Grid grid, int dimensions, boolean hasChannelAxis) {
    Mat3 steps = Geometry.steps(grid);
    return (dimensions == 2 ? "space dimension: 2\n" : "space: left-posterior-superior\n")
        + "space directions: "
        + (hasChannelAxis ? "none " : "")
        + IntStream.range(0, dimensions)
            .mapToObj(axis -> text(steps.column(axis), dimensions))
            .collect(Collectors.joining(" "))
        + "\nspace origin: "
        + text(grid.origin(), dimensions)
        + "\n";
  }

  private static String text(Vec3 vector, int dimensions) {
    return "("
        + Words.join(",", IntStream.range(0, dimensions).mapToDouble(vector::get).toArray())
        + ")";
  }
}
