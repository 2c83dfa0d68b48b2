package org.isofront.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.isofront.api.format.Limits;

/** Samples written as decimal numbers, which unpack to floats in big-endian order. */
public enum TextSamples implements Encoding {
  DECIMAL;

  private static final int LONGEST_NUMBER = 400;

  @Override
  public InputStream open(Path file, long offset, long unpacked) throws IOException {
    return new Floats(Compression.NONE.open(file, offset));
  }

  @Override
  public int ratio() {
    return Float.BYTES;
  }

  private static final class Floats extends InputStream {
    private final InputStream text;
    private final ByteBuffer number = ByteBuffer.allocate(Float.BYTES).position(Float.BYTES);

    Floats(InputStream text) {
      this.text = text;
    }

    @Override
    public int read() throws IOException {
      if (!number.hasRemaining()) {
        number.clear().putFloat(0, (float) Words.number(word()));
      }
      return Byte.toUnsignedInt(number.get());
    }

    @Override
    public int read(byte[] to, int offset, int length) throws IOException {
      for (int i = 0; i < length; i++) {
        to[offset + i] = (byte) read();
      }
      return length;
    }

    private String word() throws IOException {
      StringBuilder word = new StringBuilder();
      for (int c = text.read(); c >= 0 && word.length() < LONGEST_NUMBER; c = text.read()) {
        if (c > ' ' && c != ',') {
          word.append((char) c);
        } else if (!word.isEmpty()) {
          break;
        }
      }
      if (word.isEmpty()) {
        throw Limits.cutOff();
      }
      return word.toString();
    }

    @Override
    public void close() throws IOException {
      text.close();
    }
  }
}
