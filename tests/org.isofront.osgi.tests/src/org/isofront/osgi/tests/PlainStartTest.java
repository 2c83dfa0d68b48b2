package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.isofront.harness.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A command starts with no framework if it can. An option before the command calls for one. */
class PlainStartTest {
  @Test
  void theSameServicesAreListedWithAndWithoutTheFramework(@TempDir Path folder) {
    assertEquals(
        Programs.isofrontAsNewUser(folder, "--verbose", "list"),
        Programs.isofrontAsNewUser(folder, "list"));
  }

  @Test
  void maskAndVersionsAreTheSameWithAndWithoutTheFramework(@TempDir Path folder)
      throws IOException {
    Programs.isofrontAsNewUser(folder, "rehearse", "jobs");
    String job = "segment jobs/slice.png --point 128,112 --json -o mask.nii";
    String plain = Programs.isofrontAsNewUser(folder, job.split(" "));
    byte[] mask = Files.readAllBytes(folder.resolve("mask.nii"));
    String framed = Programs.isofrontAsNewUser(folder, ("--verbose " + job).split(" "));
    assertEquals(
        framed.replaceAll("\"seconds\":[^,]*", ""), plain.replaceAll("\"seconds\":[^,]*", ""));
    assertArrayEquals(Files.readAllBytes(folder.resolve("mask.nii")), mask);
  }

  @Test
  void aCommandRespectsThatTheUserHasStoppedABundle(@TempDir Path folder) {
    Programs.isofrontAsNewUser(folder, "bundle", "stop", "org.isofront.inference.icm");
    assertFalse(Programs.isofrontAsNewUser(folder, "list").contains(" icm "));
    Programs.isofrontAsNewUser(folder, "bundle", "start", "org.isofront.inference.icm");
    assertTrue(Programs.isofrontAsNewUser(folder, "list").contains(" icm "));
  }
}
