package org.isofront.format.dicom;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The attributes that are read (PS3.6), each with how its value is stored. All others are skipped
 * unread.
 */
enum Tag {
  TRANSFER_SYNTAX(0x0002_0010, Value.TEXT),
  CHARACTER_SET(0x0008_0005, Value.TEXT),
  IMAGE_TYPE(0x0008_0008, Value.TEXT),
  ACQUISITION_TIME(0x0008_0032, Value.TEXT),
  MODALITY(0x0008_0060, Value.TEXT),
  SERIES_DESCRIPTION(0x0008_103E, Value.TEXT),
  SLICE_THICKNESS(0x0018_0050, Value.TEXT),
  ECHO_TIME(0x0018_0081, Value.TEXT),
  ECHO_NUMBER(0x0018_0086, Value.TEXT),
  SPACING_BETWEEN_SLICES(0x0018_0088, Value.TEXT),
  TRIGGER_TIME(0x0018_1060, Value.TEXT),
  EFFECTIVE_ECHO_TIME(0x0018_9082, Value.DOUBLE),
  MR_ECHO(0x0018_9114, Value.MACRO),
  SERIES_UID(0x0020_000E, Value.TEXT),
  SERIES_NUMBER(0x0020_0011, Value.TEXT),
  ACQUISITION_NUMBER(0x0020_0012, Value.TEXT),
  INSTANCE_NUMBER(0x0020_0013, Value.TEXT),
  POSITION(0x0020_0032, Value.TEXT),
  ORIENTATION(0x0020_0037, Value.TEXT),
  TEMPORAL_POSITION(0x0020_0100, Value.TEXT),
  FRAME_CONTENT(0x0020_9111, Value.MACRO),
  PLANE_POSITION(0x0020_9113, Value.MACRO),
  PLANE_ORIENTATION(0x0020_9116, Value.MACRO),
  TEMPORAL_INDEX(0x0020_9128, Value.UNSIGNED),
  SAMPLES_PER_PIXEL(0x0028_0002, Value.UNSIGNED),
  PHOTOMETRIC(0x0028_0004, Value.TEXT),
  PLANAR_CONFIGURATION(0x0028_0006, Value.UNSIGNED),
  FRAME_COUNT(0x0028_0008, Value.TEXT),
  ROWS(0x0028_0010, Value.UNSIGNED),
  COLUMNS(0x0028_0011, Value.UNSIGNED),
  PIXEL_SPACING(0x0028_0030, Value.TEXT),
  BITS_ALLOCATED(0x0028_0100, Value.UNSIGNED),
  BITS_STORED(0x0028_0101, Value.UNSIGNED),
  HIGH_BIT(0x0028_0102, Value.UNSIGNED),
  PIXEL_REPRESENTATION(0x0028_0103, Value.UNSIGNED),
  RESCALE_INTERCEPT(0x0028_1052, Value.TEXT),
  RESCALE_SLOPE(0x0028_1053, Value.TEXT),
  PALETTE_DESCRIPTOR(0x0028_1101, Value.WORDS),
  RED_PALETTE(0x0028_1201, Value.WORDS),
  GREEN_PALETTE(0x0028_1202, Value.WORDS),
  BLUE_PALETTE(0x0028_1203, Value.WORDS),
  SEGMENTED_RED_PALETTE(0x0028_1221, Value.WORDS),
  SEGMENTED_GREEN_PALETTE(0x0028_1222, Value.WORDS),
  SEGMENTED_BLUE_PALETTE(0x0028_1223, Value.WORDS),
  MODALITY_LUT(0x0028_3000, Value.MACRO),
  LUT_DESCRIPTOR(0x0028_3002, Value.WORDS),
  LUT_DATA(0x0028_3006, Value.WORDS),
  PIXEL_MEASURES(0x0028_9110, Value.MACRO),
  PIXEL_VALUE_TRANSFORMATION(0x0028_9145, Value.MACRO),
  DETECTOR_INFORMATION(0x0054_0022, Value.MACRO),
  GRID_FRAME_OFFSETS(0x3004_000C, Value.TEXT),
  DOSE_GRID_SCALING(0x3004_000E, Value.TEXT),
  SHARED_GROUPS(0x5200_9229, Value.MACRO),
  PER_FRAME_GROUPS(0x5200_9230, Value.SEQUENCE);

  /**
   * How a value is stored. A macro is a sequence whose first item's attributes count as those of
   * its parent.
   */
  enum Value {
    TEXT,
    UNSIGNED,
    DOUBLE,
    WORDS,
    MACRO,
    SEQUENCE
  }

  private static final Map<Integer, Tag> BY_CODE =
      Arrays.stream(values()).collect(Collectors.toMap(tag -> tag.code, tag -> tag));

  private final int code;
  private final Value value;

  Tag(int code, Value value) {
    this.code = code;
    this.value = value;
  }

  static @Nullable Tag of(int code) {
    return BY_CODE.get(code);
  }

  int code() {
    return code;
  }

  Value value() {
    return value;
  }

  boolean isSequence() {
    return value == Value.MACRO || value == Value.SEQUENCE;
  }
}
