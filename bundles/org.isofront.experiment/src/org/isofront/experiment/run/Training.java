package org.isofront.experiment.run;

import java.util.List;
import org.isofront.pipeline.run.Target;

/** A recipe to be trained on some cases, for one object. */
record Training(String key, Recipe recipe, List<Member> members, Target target) {
  static Training of(Recipe recipe, List<Member> members, Target target) {
    return new Training(
        Digests.key(
            recipe.key(),
            target,
            members.stream().map(member -> member.imageKey() + member.truthKey()).toList()),
        recipe,
        members,
        target);
  }
}
