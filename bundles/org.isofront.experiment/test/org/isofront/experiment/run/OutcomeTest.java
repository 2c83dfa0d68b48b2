package org.isofront.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutcomeTest {
  private static final String FORMAT_1 =
      """
      {"dimensions":3,"empty":"result","error":"","figures":{"seconds":0.25},"format":1,"scored_by":"abc",\
      "scores":{"dice":0.0,"hd95":null},"status":"vanished","unit":"mm"}\
      """;

  @Test
  void aRecordOfFormatOneIsRead() {
    assertEquals(
        Optional.of(
            new Outcome(
                "vanished",
                "",
                Map.of("dice", 0.0, "hd95", Double.NaN),
                Map.of("seconds", 0.25),
                "result",
                "mm",
                3,
                "abc")),
        Outcome.of(FORMAT_1));
  }

  @Test
  void aRecordThatIsCutOffOrOfAnotherFormatCountsAsAbsent() {
    IntStream.range(0, FORMAT_1.length())
        .forEach(
            length -> assertEquals(Optional.empty(), Outcome.of(FORMAT_1.substring(0, length))));
    assertEquals(Optional.empty(), Outcome.of(FORMAT_1.replace("\"format\":1", "\"format\":2")));
  }
}
