package org.isofront.runner.slurm;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.image.InputException;

/** Tasks dealt out in turn to the elements of a job array. */
record JobArray(List<String> command, int[] tasks, int size) {
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]|'[^']*'|\"[^\"]*\")++");

  /** Returns the batch script. It holds task numbers and quoted words, and no name of a case. */
  String script() {
    return IntStream.range(0, size)
            .mapToObj(element ->
                "  "
                    + element
                    + ") set --"
                    + IntStream.iterate(element, i -> i < tasks.length, i -> i + size)
                        .mapToObj(i -> " " + tasks[i])
                        .collect(Collectors.joining())
                    + " ;;\n")
            .collect(
                Collectors.joining("", "#!/bin/sh\ncase $SLURM_ARRAY_TASK_ID in\n", "esac\nexec "))
        + command.stream().map(JobArray::quoted).collect(Collectors.joining(" "))
        + " \"$@\"\n";
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  /** Splits options at the spaces that are not in quotes. No shell ever sees them. */
  static List<String> words(String options) {
    if (!WORD.matcher(options).replaceAll("").isBlank()) {
      throw new InputException(
          "the sbatch options " + options + " have a quote that is not closed; close it");
    }
    return WORD.matcher(options)
        .results()
        .map(word -> word.group().replaceAll("'([^']*)'|\"([^\"]*)\"", "$1$2"))
        .toList();
  }
}
