package org.isofront.extensions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChoicesTest {
  @TempDir Path folder;

  @Test
  void formatOneIsRead() throws Exception {
    Choices choices = Choices.read(Path.of(getClass().getResource("choices-1.properties").toURI()));
    assertEquals(Set.of("my-model@1.0.0", "org.isofront.inference.icm"), choices.stopped());
    assertEquals(Set.of(Path.of("/projects/my model/target")), choices.watched().keySet());
  }

  @Test
  void anyFolderNameSurvives() throws IOException {
    Choices choices = new Choices(Set.of("a@1.0.0"), Map.of(Path.of("/a=b: #c\\d\ne"), "[]"));
    choices.write(folder.resolve("choices"));
    assertEquals(choices, Choices.read(folder.resolve("choices")));
  }

  @Test
  void aNewerFormatIsRefusedAndLeftAsItIs() throws IOException {
    Path file = Files.writeString(folder.resolve("choices.properties"), "format=2\n");
    assertThrows(
        InputException.class,
        () -> new Store(folder).change(choices -> choices.stopped().add("a")));
    assertEquals("format=2\n", Files.readString(file));
  }
}
