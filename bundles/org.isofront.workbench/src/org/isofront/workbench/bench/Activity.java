package org.isofront.workbench.bench;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.isofront.pipeline.run.Observer;

/** A run or a training that is under way. Its own threads report to it; any thread may read it. */
public class Activity implements Observer {
  final Gate gate = new Gate();
  final Changes changes;
  private final String name;
  private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());
  private volatile String task = "starting";

  Activity(String name, Changes changes) {
    this.name = name;
    this.changes = changes;
  }

  String name() {
    return name;
  }

  /** Returns what is being done, in a few words. */
  public String text() {
    return name + (isPaused() ? " is paused: " : ": ") + task;
  }

  public boolean isPaused() {
    return gate.isPaused();
  }

  List<String> notes() {
    return List.copyOf(notes);
  }

  @Override
  public void report(String doing, double done) {
    String text = done > 0 ? doing + ", " + Math.round(100 * done) + "%" : doing;
    if (!text.equals(task)) {
      task = text;
      changes.signal();
    }
  }

  @Override
  public void note(String message) {
    notes.add(message);
  }

  @Override
  public void checkCancelled() {
    gate.pass();
  }
}
