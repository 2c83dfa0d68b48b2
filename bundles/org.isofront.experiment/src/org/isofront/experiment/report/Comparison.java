package org.isofront.experiment.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.isofront.api.metric.Metric;
import org.isofront.experiment.run.Row;
import org.isofront.experiment.run.Variant;
import org.isofront.experiment.statistics.Holm;
import org.isofront.experiment.statistics.Wilcoxon;
import org.isofront.pipeline.run.Target;

/**
 * All methods on one data set and object. The subject is the unit of every statistic: its cases and
 * their repeats are averaged first, as they are not independent.
 *
 * @param quantities the experiment's scores, then the solvers' energy if they are compared
 */
public record Comparison(
    String data, Target target, List<Series> series, List<Quantity> quantities) {
  private static final int MOST_FOR_ALL_PAIRS = 8;

  /** The runs of one variant. */
  public record Series(Variant variant, List<Row> rows) {
    public String name() {
      return variant.name();
    }

    /** Returns the mean of each subject for which a quantity is defined. */
    public SortedMap<String, Double> bySubject(Quantity quantity) {
      SortedMap<String, Double> means = new TreeMap<>();
      grouped(rows, row -> row.member().subject())
          .forEach((subject, own) -> means.put(subject, quantity.mean(own)));
      means.values().removeIf(mean -> mean.isNaN());
      return means;
    }

    public double[] values(Quantity quantity) {
      return bySubject(quantity).values().stream().mapToDouble(Double::doubleValue).toArray();
    }

    public double mean(Quantity quantity) {
      return Arrays.stream(values(quantity)).average().orElse(Double.NaN);
    }

    public long failures() {
      return rows.stream().filter(row -> row.outcome().failed()).count();
    }

    /** Returns how many runs ended with an empty result or truth. */
    public long empties() {
      return rows.stream().filter(row -> !row.outcome().empty().isEmpty()).count();
    }

    /** Returns the standard deviation among the repeats of a case, averaged over the cases. */
    public double spread(Quantity quantity) {
      return grouped(rows, row -> row.member().name()).values().stream()
          .mapToDouble(repeats ->
              Math.sqrt(
                  StatUtils.variance(
                      repeats.stream()
                          .mapToDouble(quantity.value())
                          .filter(Double::isFinite)
                          .toArray())))
          .filter(Double::isFinite)
          .average()
          .orElse(Double.NaN);
    }
  }

  /**
   * A paired test.
   *
   * @param difference the mean of the first method's values minus the second's
   * @param adjusted the p-value after Holm's correction over the pairs of this quantity
   */
  public record PairedTest(
      String first, String second, int pairs, double difference, double p, double adjusted) {}

  /** Groups rows by data set and object. */
  public static List<Comparison> of(List<Row> rows, List<Metric.Score> scores) {
    return grouped(rows, row -> List.of(row.data(), row.target())).values().stream()
        .map(own -> {
          Stream<Quantity> energy =
              Stream.of(Quantity.EXCESS_ENERGY).filter(excess -> !Double.isNaN(excess.mean(own)));
          return new Comparison(
              own.getFirst().data(),
              own.getFirst().target(),
              grouped(own, row -> row.variant().name()).values().stream()
                  .map(runs -> new Series(runs.getFirst().variant(), runs))
                  .toList(),
              Stream.concat(scores.stream().map(score -> Quantity.of(score, own)), energy)
                  .toList());
        })
        .toList();
  }

  /** Groups rows, in the order of their first appearance. */
  public static <K> Map<K, List<Row>> grouped(List<Row> rows, Function<Row, K> key) {
    return rows.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  public String title() {
    return data + (target.name().equals("any") ? "" : ", object " + target.name());
  }

  /** Returns the score that ranks. */
  public Quantity first() {
    return quantities.getFirst();
  }

  public List<Row> rows() {
    return series.stream().flatMap(own -> own.rows.stream()).toList();
  }

  /** Tests all pairs of methods, or of more than eight each against the first. */
  public List<PairedTest> tests(Quantity quantity) {
    List<SortedMap<String, Double>> means =
        series.stream().map(own -> own.bySubject(quantity)).toList();
    List<PairedTest> tests = new ArrayList<>();
    for (int one = 0; one < (series.size() > MOST_FOR_ALL_PAIRS ? 1 : series.size()); one++) {
      for (int other = one + 1; other < series.size(); other++) {
        Map<String, Double> second = means.get(other);
        double[] differences =
            means.get(one).entrySet().stream()
                .mapToDouble(
                    mean -> mean.getValue() - second.getOrDefault(mean.getKey(), Double.NaN))
                .filter(Double::isFinite)
                .toArray();
        tests.add(
            new PairedTest(
                series.get(one).name(),
                series.get(other).name(),
                differences.length,
                Arrays.stream(differences).average().orElse(Double.NaN),
                Wilcoxon.p(differences),
                1));
      }
    }
    double[] adjusted = Holm.adjust(tests.stream().mapToDouble(PairedTest::p).toArray());
    return IntStream.range(0, tests.size())
        .mapToObj(i -> {
          PairedTest test = tests.get(i);
          return new PairedTest(
              test.first, test.second, test.pairs, test.difference, test.p, adjusted[i]);
        })
        .toList();
  }
}
