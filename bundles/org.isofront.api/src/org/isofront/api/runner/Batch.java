package org.isofront.api.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;

/**
 * Work in steps. A step's tasks are independent of each other, and need the steps before.
 *
 * @param folder for the runner's own files; every machine sees it under this path
 */
public record Batch(Path folder, List<Step> steps) {
  /** Tasks, numbered from 0. Each stores its own result or failure. Any thread may call a step. */
  public interface Step {
    /** Returns what the tasks do, such as "training". */
    String name();

    int size();

    /** Returns how many tasks may run at once in this process, given its memory. */
    int atOnce();

    /** Returns whether no two tasks may run at once anywhere, as they are being timed. */
    boolean isExclusive();

    boolean isDone(int task);

    /** Runs a task in this process. If the steps before are not done, it stays undone. */
    void run(int task, Progress progress);

    /**
     * Returns the program and arguments that run the tasks whose numbers follow as more arguments.
     */
    List<String> command();

    /** Returns the tasks that are not done. */
    default int[] open() {
      return IntStream.range(0, size()).filter(task -> !isDone(task)).toArray();
    }
  }
}
