package org.isofront.format.tiff;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.isofront.api.format.Limits;
import org.isofront.formats.Geometry;
import org.isofront.formats.Words;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/**
 * The attributes of the first Pixels element of OME-XML, which give the order of the pages and the
 * voxel size.
 */
record Ome(Map<String, String> attributes) implements Description {
  private static final Pattern PIXELS = Pattern.compile("<(?:\\w{1,9}:)?Pixels\\s([^<>]{0,4096})>");
  private static final Pattern ATTRIBUTE = Pattern.compile("(\\w++)\\s*=\\s*[\"']([^\"']*)[\"']");

  static Description parse(String xml) {
    List<MatchResult> images = PIXELS.matcher(xml).results().toList();
    return images.isEmpty()
        ? new None()
        : new Ome(
            ATTRIBUTE
                .matcher(images.getFirst().group(1))
                .results()
                .collect(
                    Collectors.toMap(
                        pair -> pair.group(1), pair -> pair.group(2), (first, _) -> first)));
  }

  @Override
  public Hyperstack hyperstack(long pages) {
    String order = attributes.getOrDefault("DimensionOrder", "XYCZT").replace("XY", "");
    // The samples of a colour page count among the channels.
    return LongStream.of(1, 3, 4)
        .mapToObj(samples -> new Hyperstack(size("C") / samples, size("Z"), size("T"), order))
        .filter(stack -> stack.accountsFor(pages))
        .findFirst()
        .orElseThrow(() ->
            Limits.unsupported("an OME-TIFF of several images, or one that spans several files,"));
  }

  @Override
  public Grid place(Grid size, Directory first) {
    return attributes.containsKey("PhysicalSizeX")
        ? size.withSpacing(Vec3.of(axis -> length("PhysicalSize" + "XYZ".charAt(axis))))
        : size;
  }

  private double length(String name) {
    String unit = attributes.getOrDefault(name + "Unit", "um").replaceFirst("&#(181|x[bB]5);", "u");
    return Words.number(attributes.getOrDefault(name, "1"))
        * Geometry.millimetres(unit)
            .orElseThrow(() -> Limits.unsupported("the unit " + Words.quote(unit)));
  }

  private long size(String letter) {
    return Words.whole(attributes.getOrDefault("Size" + letter, "1"));
  }
}
