package org.isofront.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TerminalTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  @Timeout(60)
  void aWatcherSeesABarThatIsErasedAtTheEnd() throws InterruptedException {
    try (Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), true)) {
      terminal.report("learning", 0.5);
      while (!err.toString().contains("50%")) {
        Thread.sleep(10);
      }
    }
    assertTrue(err.toString().contains("learning"), err::toString);
    assertTrue(err.toString().endsWith(" \r"), err::toString);
    assertEquals("", out.toString());
  }
}
