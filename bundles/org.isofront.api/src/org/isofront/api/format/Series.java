package org.isofront.api.format;

/**
 * One of the images that a folder of slices holds.
 *
 * @param id what a user types to choose it
 * @param description its modality, protocol and size, with nothing about the patient
 */
public record Series(String id, String description) {
  @Override
  public String toString() {
    return id + " (" + description + ")";
  }
}
