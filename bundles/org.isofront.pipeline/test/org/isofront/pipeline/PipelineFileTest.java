package org.isofront.pipeline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.isofront.api.Kind;
import org.isofront.api.Service;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineFileTest {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final String CHAIN =
      """
      format: 1
      features:
        - gaussian: {scales: [1, 2, 4]}
      classifier: boosting
      field: associative-crf
      inference: graph-cut
      start: inferred
      model: continuous-crf
      """;

  @Test
  void everyPresetCanRunAndSurvivesItsFile() {
    for (Preset preset : CATALOGUE.presets()) {
      assertEquals(
          List.of(), new Compatibility(CATALOGUE).problems(preset.pipeline(), 2), preset.id());
      assertEquals(preset.pipeline(), parse(PipelineFile.text(preset.pipeline())), preset.id());
      assertFalse(preset.summary().isEmpty(), preset.id());
    }
  }

  @Test
  void aFileSavedOnWindowsReadsAsACleanOne() {
    assertEquals(parse(CHAIN), parse("\uFEFF" + CHAIN.replace("\n", " \r\n")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a: b # c", "C:\\scans\\\"x\".nii", "*x", "é, ü", "two\nlines", "-", ""})
  void anyTextSurvivesAsAParameter(String text) {
    Pipeline pipeline =
        new Pipeline(
            List.of(
                new Round(Map.of(), List.of(new Stage(Kind.MODEL, "absent").with("file", text)))));
    assertEquals(pipeline, parse(PipelineFile.text(pipeline)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'model: a\\nmodel: b'|line 2: "model" is given twice
          modle: a|there is no key "modle"
          'start: &x a\\nmodel: *x'|aliases
          format: 2|format 2 is not known
          'model: a\\n---\\nmodel: b'|second document
          model:a|space after the colon
          'model: [a'|not YAML
          'start:\u00A0a\\nmodel: b'|line 1 has a no-break space
          """)
  void aDoubtfulFileIsRefusedWithTheCause(String text, String cause) {
    assertRefused(cause, () -> parse(text.replace("\\n", "\n")));
  }

  @Test
  void aStageWithoutAValueIsLeftOutAndIsMissedWhereItIsNeeded() {
    assertEquals(parse(CHAIN), parse(CHAIN + "priors:\n#  - template"));
    Pipeline blank = parse(CHAIN.replace("boosting", ""));
    assertEquals(parse(CHAIN).set("classifier=none"), blank);
    assertRefused(
        "needs a classifier", () -> new Compatibility(CATALOGUE).check(blank.set("field=mrf"), 2));
  }

  @Test
  void deepNestingIsRefused() {
    assertRefused("limit of 32", () -> parse("[".repeat(100_000)));
  }

  @Test
  void assignmentsChangeParametersAndSwapStages() {
    Pipeline changed =
        parse(CHAIN)
            .set("inference=icm")
            .set("features.gaussian.scales=[8]")
            .set("model.smoothness=2")
            .set("rounds.1.resolution=3");
    assertEquals(
        parse(
            CHAIN
                    .replace("graph-cut", "icm")
                    .replace("1, 2, 4", "8")
                    .replace("continuous-crf", "{continuous-crf: {smoothness: 2}}")
                + "resolution: 3"),
        changed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inference=nonesuch|"nonesuch" is not installed
          model.smoothnes=2|there is no parameter "smoothnes"
          model.smoothness=1,5|must be a number from 0
          classifier.trees=1.5|must be a whole number
          field=none|needs a field; take one of associative-crf
          field=crf|never negative; give crf "repulsion: false", or take one of
          classifier=|name one, or write classifier=none
          """)
  void aPipelineThatCannotRunIsRefusedWithACure(String assignment, String cause) {
    assertRefused(cause, () -> new Compatibility(CATALOGUE).check(parse(CHAIN).set(assignment), 3));
  }

  @Test
  void theNewestVersionServesUnlessOneIsNamed() {
    Catalogue catalogue = new Catalogue();
    Service<?> service = CATALOGUE.require(Kind.START, "seeds").service();
    catalogue.add(service, "old", "1.9.0");
    Runnable removal = catalogue.add(service, "new", "1.10.0");
    assertEquals("new", catalogue.require(Kind.START, "seeds").bundle());
    assertEquals("old", catalogue.require(Kind.START, "seeds@1.9").bundle());
    removal.run();
    assertEquals("old", catalogue.require(Kind.START, "seeds").bundle());
  }

  private static Pipeline parse(String text) {
    return PipelineFile.parse(text, "the file");
  }

  private static void assertRefused(String cause, Runnable work) {
    String message = assertThrows(InputException.class, work::run).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
