package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.eclipse.swt.widgets.Table;
import org.isofront.pipeline.Catalogue;
import org.isofront.workbench.widgets.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WindowTest {
  @RegisterExtension final Robot robot = new Robot();

  @Test
  void theWindowBearsTheNameOfTheProduct() {
    assertTrue(robot.shell.getText().contains("Isofront"), robot.shell.getText());
  }

  @Test
  void theServicesViewFollowsTheCatalogue() {
    robot.menu("Window", "Services");
    Table table =
        robot
            .all(Table.class)
            .filter(
                found -> found.getColumnCount() > 0 && found.getColumn(0).getText().equals("Kind"))
            .findFirst()
            .orElseThrow();
    Catalogue catalogue = robot.bench.catalogue;
    int live = catalogue.entries().size() + catalogue.presets().size();
    assertEquals(live, table.getItemCount());
    Runnable removal = catalogue.add(new Unruly(), "org.example.unruly", "1.0.0");
    robot.await("the new row", () -> table.getItemCount() == live + 1);
    removal.run();
    robot.await("the row to go", () -> table.getItemCount() == live);
  }

  @Test
  void bothThemesColourTheWidgetsAsWhatIsDrawnByHand() {
    for (Theme theme : Theme.values()) {
      robot.menu("View", theme == Theme.LIGHT ? "Light Theme" : "Dark Theme");
      robot.settle();
      assertEquals(theme.surface, robot.results().getBackground());
      assertEquals(theme.text, robot.results().getForeground());
    }
  }
}
