package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

class WindowTest {
  @Test
  void theWindowBearsTheNameOfTheProduct() {
    String title = PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell().getText();
    assertTrue(title.contains("Isofront"), title);
  }
}
