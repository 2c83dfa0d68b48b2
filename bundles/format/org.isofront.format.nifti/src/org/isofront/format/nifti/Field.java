package org.isofront.format.nifti;

import org.isofront.formats.SampleType;

/** The header's fields, with their offsets and types in NIfTI-1 and in NIfTI-2. */
enum Field {
  DIM(40, SampleType.INT16, 16, SampleType.INT64),
  DATATYPE(70, SampleType.INT16, 12, SampleType.INT16),
  BITPIX(72, SampleType.INT16, 14, SampleType.INT16),
  PIXDIM(76, SampleType.FLOAT32, 104, SampleType.FLOAT64),
  VOX_OFFSET(108, SampleType.FLOAT32, 168, SampleType.INT64),
  SCL_SLOPE(112, SampleType.FLOAT32, 176, SampleType.FLOAT64),
  SCL_INTER(116, SampleType.FLOAT32, 184, SampleType.FLOAT64),
  XYZT_UNITS(123, SampleType.UINT8, 500, SampleType.INT32),
  QFORM_CODE(252, SampleType.INT16, 344, SampleType.INT32),
  SFORM_CODE(254, SampleType.INT16, 348, SampleType.INT32),
  QUATERN(256, SampleType.FLOAT32, 352, SampleType.FLOAT64),
  QOFFSET(268, SampleType.FLOAT32, 376, SampleType.FLOAT64),
  SROW(280, SampleType.FLOAT32, 400, SampleType.FLOAT64);

  private final int[] offsets;
  private final SampleType[] types;

  Field(int offset1, SampleType type1, int offset2, SampleType type2) {
    offsets = new int[] {offset1, offset2};
    types = new SampleType[] {type1, type2};
  }

  SampleType type(boolean second) {
    return types[second ? 1 : 0];
  }

  int offset(boolean second, int element) {
    return offsets[second ? 1 : 0] + element * type(second).bytes();
  }
}
