package org.isofront.formats;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import com.fulcrumgenomics.jlibdeflate.LibdeflateException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;

/** The ways in which the rest of a file, from some offset on, may be packed. */
public enum Compression implements Encoding {
  NONE,
  GZIP,
  ZLIB;

  /** Deflate cannot pack more bytes than this into one. */
  public static final int DEFLATE_RATIO = 1032;

  private static final int BUFFER = 1 << 16;
  private static final long WORTH_LIBDEFLATE = 1 << 22;

  /** Returns GZIP or NONE, by a file's first bytes. */
  public static Compression of(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.read() == 0x1F && in.read() == 0x8B ? GZIP : NONE;
    }
  }

  /** Opens a stream of the unpacked bytes. */
  public InputStream open(Path file, long offset) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER);
    try {
      in.skipNBytes(offset);
      return switch (this) {
        case NONE -> in;
        case GZIP -> new GZIPInputStream(in, BUFFER);
        case ZLIB -> new InflaterInputStream(in);
      };
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  @Override
  public InputStream open(Path file, long offset, long unpacked) throws IOException {
    return fitsAtOnce(file, unpacked)
        ? inflateAtOnce(file, offset, (int) unpacked)
        : open(file, offset);
  }

  @Override
  public int ratio() {
    return this == NONE ? 1 : DEFLATE_RATIO;
  }

  /**
   * libdeflate is three times as fast as a stream, but needs the exact length, which a gzip file of
   * one member ends with.
   */
  private boolean fitsAtOnce(Path file, long unpacked) throws IOException {
    long room = Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 16);
    if (this != GZIP
        || unpacked < WORTH_LIBDEFLATE
        || Math.max(unpacked, Files.size(file)) > room) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Files.size(file) - Integer.BYTES);
      return ByteBuffer.wrap(in.readNBytes(Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN).getInt()
          == unpacked;
    }
  }

  private static InputStream inflateAtOnce(Path file, long offset, int unpacked)
      throws IOException {
    byte[] packed = Files.readAllBytes(file);
    try (LibdeflateDecompressor inflater = new LibdeflateDecompressor()) {
      return new ByteArrayInputStream(
          inflater.gzipDecompress(packed, (int) offset, packed.length - (int) offset, unpacked));
    } catch (LibdeflateException e) {
      throw new IOException("its compressed data are corrupt", e);
    }
  }

  /** Returns a stream that packs at the fastest level, and closes the given one with itself. */
  public OutputStream pack(OutputStream out) throws IOException {
    return switch (this) {
      case NONE -> out;
      case GZIP ->
          new GZIPOutputStream(out, BUFFER) {
            {
              def.setLevel(Deflater.BEST_SPEED);
            }
          };
      case ZLIB ->
          new DeflaterOutputStream(out) {
            {
              def.setLevel(Deflater.BEST_SPEED);
            }
          };
    };
  }
}
