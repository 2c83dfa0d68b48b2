package org.isofront.pipeline.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.isofront.api.State;
import org.isofront.image.InputException;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.PipelineFile;

/** Trained files, in format 1: gzipped JSON of one {@link State} tree. */
public final class TrainedFile {
  private static final int FORMAT = 1;

  private TrainedFile() {}

  public static void write(Trained trained, Path file) {
    StateFile.write(state(trained), file);
  }

  public static Trained read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + " does not exist; make it with the command train");
    }
    State state;
    try {
      state = StateFile.read(file);
    } catch (IOException damaged) {
      throw new InputException(
          file + " is cut off or is no trained file; train again, or copy it anew", damaged);
    }
    if (state.version() != FORMAT) {
      throw StateFile.wrongFormat(file, state, FORMAT);
    }
    return trained(state, file);
  }

  /** Returns the tree that a trained file holds, for another file to embed. */
  public static State state(Trained trained) {
    Channels channels = trained.channels();
    return State.ofVersion(FORMAT)
        .with("pipeline", PipelineFile.text(trained.pipeline()))
        .with(
            "services",
            trained.versions().entrySet().stream()
                .map(entry -> named(entry.getKey()).with("version", entry.getValue()))
                .toList())
        .with("dimensions", trained.dimensions())
        .with("unit", trained.unit().symbol())
        .with("channels", channels.names().stream().map(TrainedFile::named).toList())
        .with("spacing", IntStream.range(0, 3).mapToDouble(channels.spacing()::get).toArray())
        .with("profile-means", channels.means())
        .with("profile-deviations", channels.deviations())
        .with(
            "objects",
            trained.subjects().stream()
                .map(subject ->
                    named(subject.target().name())
                        .with("value", subject.target().value())
                        .with(
                            "labels",
                            subject.target().labels().stream()
                                .mapToInt(Integer::intValue)
                                .toArray())
                        .with("rounds", subject.rounds()))
                .toList());
  }

  private static State named(String name) {
    return State.EMPTY.with("name", name);
  }

  /** Reads the tree of {@link #state}, which messages say is from a file. */
  public static Trained trained(State state, Path file) {
    Map<String, String> versions = new TreeMap<>();
    state
        .children("services")
        .forEach(service -> versions.put(service.text("name"), service.text("version")));
    double[] spacing = state.doubles("spacing");
    Channels channels =
        new Channels(
            state.children("channels").stream().map(channel -> channel.text("name")).toList(),
            Vec3.of(axis -> spacing[axis]),
            state.doubles("profile-means"),
            state.doubles("profile-deviations"));
    List<Trained.Subject> subjects =
        state.children("objects").stream()
            .map(object ->
                new Trained.Subject(
                    new Target(
                        object.text("name"),
                        (int) object.number("value"),
                        Arrays.stream(object.ints("labels")).boxed().toList()),
                    object.children("rounds")))
            .toList();
    return new Trained(
        PipelineFile.parse(state.text("pipeline"), file.toString()),
        versions,
        channels,
        (int) state.number("dimensions"),
        state.text("unit").equals(Unit.PIXEL.symbol()) ? Unit.PIXEL : Unit.MILLIMETRE,
        subjects);
  }
}
