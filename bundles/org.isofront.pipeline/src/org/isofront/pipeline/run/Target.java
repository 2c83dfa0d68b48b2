package org.isofront.pipeline.run;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;

/**
 * An object to segment.
 *
 * @param value its label in a result
 * @param labels those that make it up in a truth; none stands for all that are not background
 */
public record Target(String name, int value, List<Integer> labels) {
  private static final Pattern SPEC =
      Pattern.compile("(?:([^=]+)=)?\\s*(any|\\d{1,5}(?:\\s*\\+\\s*\\d{1,5})*+)");

  public static Target of(int label) {
    return new Target(String.valueOf(label), label, List.of(label));
  }

  /**
   * Reads {@code 3}, {@code 1+4} or {@code any}, each with an optional name, as in {@code
   * core=1+4}.
   */
  public static Target parse(String spec) {
    Matcher parts = SPEC.matcher(spec.strip());
    if (!parts.matches()) {
      throw new InputException(
          "the label \"" + spec + "\" is not understood; write 3, 1+4, any, or core=1+4");
    }
    List<Integer> labels =
        parts.group(2).equals("any")
            ? List.of()
            : Arrays.stream(parts.group(2).split("\\+"))
                .map(label -> Integer.valueOf(label.strip()))
                .sorted()
                .distinct()
                .toList();
    if (labels.stream().anyMatch(label -> label < 1 || label > LabelMap.MAX_LABEL)) {
      throw new InputException(
          "the label \"" + spec + "\" is out of range; objects have labels from 1 to 65535");
    }
    return new Target(
        Objects.requireNonNullElse(parts.group(1), parts.group(2)).strip(),
        labels.isEmpty() ? 1 : labels.getFirst(),
        labels);
  }

  /** Returns the test of whether a label belongs to this object. */
  public IntPredicate test() {
    BitSet members = new BitSet();
    labels.forEach(members::set);
    return labels.isEmpty() ? label -> label != 0 : members::get;
  }

  /** Returns this object's voxels in a truth. */
  public Mask in(LabelMap truth) {
    return truth.mask(test());
  }

  /** Returns whether another object shares a label with this one, so that they nest or overlap. */
  public boolean overlaps(Target other) {
    return labels.isEmpty()
        || other.labels.isEmpty()
        || !Collections.disjoint(labels, other.labels);
  }

  /** Reads several objects, and refuses two of one name. */
  public static List<Target> parseAll(List<String> specs) {
    List<Target> targets = specs.stream().map(Target::parse).toList();
    if (targets.stream().map(Target::fileName).distinct().count() < targets.size()) {
      throw new InputException(
          "two of the labels " + String.join(", ", specs) + " have one name; give each once");
    }
    return targets;
  }

  /** Returns the name as part of a file's name. */
  public String fileName() {
    return name.replaceAll("[^\\p{L}\\p{N}+_-]", "_");
  }
}
