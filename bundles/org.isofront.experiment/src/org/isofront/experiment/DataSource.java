package org.isofront.experiment;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.isofront.api.Parameter;
import org.isofront.api.Settings;
import org.isofront.image.InputException;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.Target;

/**
 * A data set of an experiment.
 *
 * @param parameters those of {@link Options} that differ from their defaults
 */
public record DataSource(Map<String, String> parameters) {
  /** Where the cases are, and how they are read. An empty text stands for none. */
  public record Options(
      @Parameter(value = "", help = "A data set, or a folder with the data sets train/ and test/.")
          String folder,
      @Parameter(
              value = "none",
              help =
                  "Generated scans in place of a folder: slices of hearts, or volumes of brains.")
          Generated generated,
      @Parameter(
              value = "12",
              min = 2,
              max = 10_000,
              help = "The number of generated scans; a third of them is for testing.")
          int cases,
      @Parameter(value = "", help = "The name in tables; without it, the folder's.") String name,
      @Parameter(value = "any", help = "The objects, with commas between: 3, 1+4, core=1+4 or any.")
          String label,
      @Parameter(
              value = "",
              help =
                  "A regular expression that finds the subject in a case's name; without it, each case is its own.")
          String subject,
      @Parameter(value = "", unit = "mm", help = "Supplies or overrides the voxel size, as X,Y,Z.")
          String spacing,
      @Parameter(value = "2", min = 0, help = "The value of background in seed files.")
          int background,
      @Parameter(value = "0", min = 0, help = "The value of unmarked voxels in seed files.")
          int unmarked) {

    public Options {
      if (folder.isEmpty() == (generated == Generated.NONE)) {
        throw new InputException(
            "a data set needs either a folder, or \"generated: heart\" or \"generated: brain\"");
      }
    }

    public List<Target> targets() {
      return Target.parseAll(List.of(label.split(",", -1)));
    }

    /** Returns the function from a case's name to its subject. */
    public Function<String, String> subjects() {
      Pattern pattern;
      try {
        pattern = Pattern.compile(subject.isEmpty() ? "(?s).*" : subject);
      } catch (PatternSyntaxException wrong) {
        throw new InputException(
            "subject: "
                + subject
                + " is no regular expression ("
                + wrong.getDescription()
                + "); write one such as 'patient\\d+'",
            wrong);
      }
      return name -> {
        Matcher found = pattern.matcher(name);
        if (!found.find()) {
          throw new InputException(
              "subject: "
                  + subject
                  + " finds nothing in the case name "
                  + name
                  + "; write an expression that fits every case");
        }
        return Objects.requireNonNullElse(
            found.group(Math.min(1, found.groupCount())), found.group());
      };
    }

    public ReadOptions reading() {
      return spacing.isEmpty()
          ? ReadOptions.NONE
          : ReadOptions.NONE.withSpacing(Coordinates.spacing(spacing));
    }
  }

  /** The kinds of generated scan. */
  public enum Generated {
    NONE,
    HEART,
    BRAIN
  }

  public Options options() {
    return Settings.parse(Options.class, parameters, _ -> Optional.empty());
  }

  public DataSource with(String parameter, String value) {
    Map<String, String> changed = new LinkedHashMap<>(parameters);
    changed.put(parameter, value);
    return new DataSource(changed);
  }

  /** Returns the name in tables. */
  public String name() {
    Options options = options();
    if (!options.name.isEmpty()) {
      return options.name;
    }
    return options.folder.isEmpty()
        ? options.generated.name().toLowerCase(Locale.ROOT)
        : Objects.toString(
            Path.of(options.folder).toAbsolutePath().normalize().getFileName(), "data");
  }

  /** Refuses options that are wrong, without looking at any file. */
  public void check() {
    Options options = options();
    List<?> _ = List.of(options.targets(), options.reading(), options.subjects());
  }

  /**
   * Returns the data set in another folder, whose labels, subjects and seeds mean what these do.
   */
  public DataSource movedTo(Path folder) {
    Map<String, String> kept = new LinkedHashMap<>(parameters);
    kept.keySet().retainAll(Set.of("label", "subject", "background", "unmarked"));
    return new DataSource(kept).with("folder", folder.toAbsolutePath().toString());
  }
}
