package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.isofront.extensions.Extensions;
import org.isofront.extensions.Scaffold;
import org.isofront.harness.Programs;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaffoldTest {
  @TempDir Path folder;

  @Test
  void aNewProjectOfEveryKindPassesItsContractAndInstalls() throws IOException {
    StringBuilder modules = new StringBuilder();
    for (String kind : Scaffold.kinds()) {
      new Scaffold(kind, "my-" + kind).writeIn(folder);
      modules.append("<module>my-").append(kind).append("</module>");
    }
    Files.writeString(
        folder.resolve("pom.xml"),
        """
        <project><modelVersion>4.0.0</modelVersion><groupId>test</groupId><artifactId>all</artifactId>
        <version>1</version><packaging>pom</packaging><modules>%s</modules></project>
        """
            .formatted(modules));
    String log = Programs.maven(folder, "package");
    Extensions extensions = Programs.service(Extensions.class);
    for (String kind : Scaffold.kinds()) {
      String id = "my-" + kind;
      assertTrue(log.matches("(?s).*Tests run: [1-9][^\\n]* in org.example.my" + kind + ".*"), log);
      assertTrue(
          extensions
              .install(folder.resolve(id + "/target/" + id + "-1.0.0.jar"))
              .offers()
              .contains(kind + " " + id));
      extensions.uninstall(id);
    }
  }

  @Test
  void aBadKindABadNameAndAnExistingFolderAreRefused() throws IOException {
    Files.createDirectory(folder.resolve("taken"));
    assertThrows(InputException.class, () -> new Scaffold("engine", "mine"));
    assertThrows(InputException.class, () -> new Scaffold("model", "../Mine"));
    assertThrows(InputException.class, () -> new Scaffold("model", "taken").writeIn(folder));
    assertArrayEquals(new String[] {"taken"}, folder.toFile().list());
  }
}
