package org.isofront.workbench.study;

import java.util.Optional;

/** A case of a study. It has work from the time that it was first shown. */
public record StudyCase(CaseFiles files, Given given, Optional<Work> work) {
  public StudyCase(CaseFiles files, Given given) {
    this(files, given, Optional.empty());
  }

  public StudyCase with(Work changed) {
    return new StudyCase(files, Given.NOTHING, Optional.of(changed));
  }
}
