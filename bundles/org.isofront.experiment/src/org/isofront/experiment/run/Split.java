package org.isofront.experiment.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.experiment.Protocol;
import org.isofront.image.InputException;

/** Cases to learn from, and cases to score. No subject is on both sides. */
record Split(List<Member> train, List<Member> test) {
  static List<Split> of(Cohort cohort, Protocol protocol) {
    return switch (protocol.protocol()) {
      case TRAIN_TEST -> List.of(fixed(cohort));
      case K_FOLD -> folds(pooled(cohort, protocol.folds()), protocol.folds(), protocol.seed());
      case LEAVE_ONE_OUT -> folds(pooled(cohort, 2), Integer.MAX_VALUE, protocol.seed());
      case SEEDED ->
          cohort.train().isEmpty()
              ? folds(cohort.test(), protocol.folds(), protocol.seed())
              : List.of(fixed(cohort));
    };
  }

  private static Split fixed(Cohort cohort) {
    if (cohort.train().isEmpty()) {
      throw new InputException(
          "the data set "
              + cohort.name()
              + " has no folders train/ and test/; make them, or choose \"protocol: k-fold\"");
    }
    Function<Member, String> identity =
        cohort.options().subject().isEmpty() ? Member::imageKey : Member::subject;
    Set<String> taught = cohort.train().stream().map(identity).collect(Collectors.toSet());
    cohort.test().stream()
        .filter(member -> taught.contains(identity.apply(member)))
        .findFirst()
        .ifPresent(member -> {
          throw new InputException(
              "the subject "
                  + member.subject()
                  + " of "
                  + cohort.name()
                  + " has cases for both training and testing; keep them on one side");
        });
    return new Split(cohort.train(), cohort.test());
  }

  private static List<Member> pooled(Cohort cohort, int folds) {
    List<Member> all = cohort.all();
    if (all.stream().map(Member::name).distinct().count() < all.size()) {
      throw new InputException(
          "the data set "
              + cohort.name()
              + " has training and test cases of one name; rename them");
    }
    if (subjects(all).size() < folds) {
      throw new InputException(
          "the data set "
              + cohort.name()
              + " has "
              + subjects(all).size()
              + " subject(s), too few for "
              + folds
              + " folds; add cases, or lower \"folds\"");
    }
    return all;
  }

  /** Deals the subjects out in a seeded random order, to as many folds as they fill. */
  static List<Split> folds(List<Member> members, int wanted, int seed) {
    List<String> subjects = new ArrayList<>(subjects(members));
    Collections.shuffle(subjects, new Random(seed));
    int count = Math.min(wanted, subjects.size());
    Map<String, Integer> folds =
        IntStream.range(0, subjects.size())
            .boxed()
            .collect(Collectors.toMap(subjects::get, place -> place % count));
    return IntStream.range(0, count)
        .mapToObj(fold ->
            members.stream()
                .collect(
                    Collectors.partitioningBy(
                        member -> Objects.equals(folds.get(member.subject()), fold))))
        .map(sides ->
            new Split(sides.getOrDefault(false, List.of()), sides.getOrDefault(true, List.of())))
        .toList();
  }

  static List<String> subjects(List<Member> members) {
    return members.stream().map(Member::subject).distinct().sorted().toList();
  }
}
