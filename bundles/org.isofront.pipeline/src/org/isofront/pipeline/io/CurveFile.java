package org.isofront.pipeline.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.isofront.api.format.Failures;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Filling;

/**
 * Polygons and lines from a table with a row per point.
 *
 * <p>The columns x, y and z are voxel indices, or world coordinates if a column "unit" says mm, as
 * in an exported outline. A curve ends at an empty line, or where "curve", "label" or the slice
 * changes. The column "closed" tells polygons from lines. A polygon within another of its object is
 * a hole.
 *
 * @param curves in the world
 * @param filled the insides of the polygons, by object
 */
public record CurveFile(List<Curve> curves, LabelMap filled) {
  private record Part(String label, Curve curve) {}

  /** Reads the curves for an image; those that do not say so are closed, or open, as given. */
  public static CurveFile read(Path file, Grid grid, boolean closed) {
    return Failures.naming(file, () -> of(parts(PointTable.read(file), grid, closed), grid));
  }

  private static List<Part> parts(List<PointTable.Row> rows, Grid grid, boolean closed) {
    if (rows.isEmpty()) {
      throw new InputException("it holds no points; write X,Y or X,Y,Z on each line");
    }
    List<Part> parts = new ArrayList<>();
    for (int from = 0, to = 1; to <= rows.size(); to++) {
      if (to == rows.size() || !curveOf(rows.get(to), grid).equals(curveOf(rows.get(from), grid))) {
        parts.add(part(rows.subList(from, to), grid, closed));
        from = to;
      }
    }
    return parts;
  }

  private static List<Object> curveOf(PointTable.Row row, Grid grid) {
    return List.of(
        row.has("curve") ? row.text("curve") : row.paragraph(),
        row.text("label"),
        Math.round(voxel(row, grid).z()));
  }

  private static Part part(List<PointTable.Row> rows, Grid grid, boolean closed) {
    PointTable.Row first = rows.getFirst();
    Curve curve =
        new Curve(
            rows.stream().map(row -> grid.world(voxel(row, grid))).toList(),
            first.has("closed") ? isClosed(first) : closed);
    if (curve.points().stream().distinct().count() < (curve.closed() ? 3 : 2)) {
      throw first.refusal(
          "begins a curve with too few points; a polygon needs three and a line two, all in one slice and with no empty line between them");
    }
    return new Part(first.text("label"), curve);
  }

  private static boolean isClosed(PointTable.Row row) {
    return switch (row.text("closed").toLowerCase(Locale.ROOT)) {
      case "true", "yes", "1" -> true;
      case "false", "no", "0" -> false;
      default -> throw row.refusal("does not say whether its curve is closed; write true or false");
    };
  }

  private static Vec3 voxel(PointTable.Row row, Grid grid) {
    String unit = row.text("unit").toLowerCase(Locale.ROOT);
    if (!List.of("", "px", grid.unit().symbol()).contains(unit)) {
      throw row.refusal(
          "is in \""
              + row.text("unit")
              + "\", but the image is in "
              + grid.unit().symbol()
              + "; give voxel indices, or the image's spacing");
    }
    Vec3 point =
        new Vec3(
            row.number("x"), row.number("y"), grid.nz() > 1 || row.has("z") ? row.number("z") : 0);
    Vec3 voxel = unit.equals("mm") ? grid.voxel(point) : point;
    for (int axis = 0; axis < 3; axis++) {
      double slack = axis < 2 ? 1 : 0.49;
      if (!(voxel.get(axis) >= -slack && voxel.get(axis) <= grid.size(axis) - 1 + slack)) {
        throw row.refusal(
            "lies at voxel "
                + voxel
                + ", outside the image of "
                + grid.sizeText()
                + "; indices count from 0, and x is the column");
      }
    }
    return voxel;
  }

  private static CurveFile of(List<Part> parts, Grid grid) {
    List<String> names = parts.stream().map(Part::label).distinct().toList();
    boolean numbered = names.stream().allMatch(name -> name.matches("[1-9]\\d{0,3}"));
    LabelMap filled = new LabelMap(grid);
    parts.stream()
        .filter(part -> part.curve().closed())
        .map(part -> Map.entry(part.label(), inside(part.curve(), grid)))
        .sorted(Comparator.comparingInt(entry -> -entry.getValue().length))
        .forEach(entry ->
            paint(
                entry.getValue(),
                numbered ? Integer.parseInt(entry.getKey()) : names.indexOf(entry.getKey()) + 1,
                filled));
    if (parts.stream().allMatch(part -> part.curve().closed()) && filled.values().isEmpty()) {
      throw new InputException("its polygons enclose no voxel; draw them larger");
    }
    return new CurveFile(parts.stream().map(Part::curve).toList(), filled);
  }

  private static int[] inside(Curve polygon, Grid grid) {
    Box box =
        polygon.points().stream()
            .map(grid::voxel)
            .map(voxel ->
                Box.of(
                    a -> (int) Math.round(voxel.get(a)), a -> (int) Math.round(voxel.get(a)) + 1))
            .reduce(Box.EMPTY, Box::union)
            .intersect(grid.bounds());
    if (box.isEmpty()) {
      return new int[0];
    }
    boolean[] inside = Filling.of(List.of(polygon), grid.crop(box)).inside();
    int[] voxels = grid.indices(box);
    return IntStream.range(0, voxels.length).filter(i -> inside[i]).map(i -> voxels[i]).toArray();
  }

  private static void paint(int[] voxels, int label, LabelMap map) {
    boolean hole = Arrays.stream(voxels).allMatch(voxel -> map.get(voxel) == label);
    for (int voxel : voxels) {
      map.labels()[voxel] = (short) (hole ? 0 : label);
    }
  }
}
