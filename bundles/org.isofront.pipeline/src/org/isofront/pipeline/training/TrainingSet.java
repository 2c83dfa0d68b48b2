package org.isofront.pipeline.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.isofront.api.Progress;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.io.PaintedLabels;
import org.isofront.pipeline.round.Workspace;
import org.isofront.pipeline.run.Channels;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.run.TrainingCase;

/**
 * Training cases that have been checked and measured. Their voxels are read again when memory was
 * short.
 */
public final class TrainingSet {
  private final List<Member> members;
  private final List<Target> targets;
  private final Channels channels;

  /** One case, with its labels on its image's grid. */
  record Member(String name, Grid whole, Supplier<Workspace> space, Supplier<Labelling> labels) {}

  private TrainingSet(List<Member> members, List<Target> targets, Channels channels) {
    this.members = members;
    this.targets = targets;
    this.channels = channels;
  }

  public static TrainingSet survey(
      List<TrainingCase> cases, List<Target> wanted, Progress progress) {
    if (cases.isEmpty()) {
      throw new InputException("there are no training cases");
    }
    List<Member> members = new ArrayList<>();
    List<double[]> profiles = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<List<Integer>> labels = new ArrayList<>();
    for (TrainingCase source : cases) {
      progress.checkCancelled();
      progress.report("reading the cases", members.size() / (double) cases.size());
      Supplier<Workspace> space = Lazy.soft(() -> new Workspace(source.image().get()));
      Image image = space.get().image();
      Grid grid = image.grid();
      Member member =
          new Member(
              source.name(),
              space.get().whole(),
              space,
              Lazy.soft(() ->
                  source.labels().get().on(grid, "the labels and the image of " + source.name())));
      if (members.isEmpty()) {
        image.channels().forEach(channel -> names.add(channel.name()));
      }
      members.add(member);
      checkAlike(members.getFirst(), names.size(), member, image.channelCount());
      profiles.add(Channels.profile(image));
      labels.add(member.labels().get().targets().stream().map(Target::value).toList());
    }
    Vec3 spacing =
        Vec3.of(axis ->
            median(members.stream().mapToDouble(member -> member.whole().spacing().get(axis))));
    return new TrainingSet(members, targets(wanted, labels), Channels.of(names, spacing, profiles));
  }

  private static void checkAlike(Member first, int firstChannels, Member member, int channels) {
    BiFunction<Grid, Integer, String> kind =
        (grid, count) ->
            grid.dimensions() + "D with " + count + " channel(s), in " + grid.unit().symbol();
    String expected = kind.apply(first.whole(), firstChannels);
    String actual = kind.apply(member.whole(), channels);
    if (!actual.equals(expected)) {
      throw new InputException(
          member.name()
              + " is "
              + actual
              + ", but "
              + first.name()
              + " is "
              + expected
              + "; all training cases must be alike");
    }
  }

  private static List<Target> targets(List<Target> wanted, List<List<Integer>> labels) {
    List<Integer> found = labels.stream().flatMap(List::stream).distinct().sorted().toList();
    if (wanted.isEmpty() && PaintedLabels.nameOneObject(labels)) {
      return List.of(new Target(String.valueOf(found.getFirst()), found.getFirst(), found));
    }
    if (found.isEmpty()) {
      throw new InputException(
          "the training labels hold only background; label the object in at least one case");
    }
    for (Target target : wanted) {
      if (found.stream().noneMatch(target.test()::test)) {
        throw new InputException(
            "no training case has the label "
                + target.name()
                + "; the labels are "
                + found.stream().map(String::valueOf).collect(Collectors.joining(", ")));
      }
    }
    return wanted.isEmpty() ? found.stream().map(Target::of).toList() : wanted;
  }

  static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted[sorted.length / 2];
  }

  List<Member> members() {
    return members;
  }

  public List<Target> targets() {
    return targets;
  }

  public Channels channels() {
    return channels;
  }

  public int dimensions() {
    return members.getFirst().whole().dimensions();
  }

  public Unit unit() {
    return members.getFirst().whole().unit();
  }
}
