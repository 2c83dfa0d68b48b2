package org.isofront.format.tiff;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.formats.Names;
import org.isofront.formats.Payload;

/** An open file, with its byte order and its chain of directories. */
final class TiffFile implements Closeable {
  private static final int BIG_VERSION = 43;
  private static final int MAX_FIELDS = 4096;

  private final FileChannel channel;
  private final long size;
  private final ByteOrder order;
  private final int offsetBytes;

  TiffFile(Path file) throws IOException {
    byte[] head;
    try (InputStream in = Files.newInputStream(file)) {
      head = Payload.whole(in, Long.BYTES);
    }
    if (!startsOne(head)) {
      throw Limits.damaged("it does not start with a TIFF header");
    }
    order = head[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    offsetBytes = head[2] + head[3] == BIG_VERSION ? Long.BYTES : Integer.BYTES;
    size = Files.size(file);
    channel = FileChannel.open(file);
  }

  static boolean startsOne(byte[] head) {
    return Stream.of("II*\0", "MM\0*", "II+\0", "MM\0+")
        .anyMatch(signature -> Names.spells(head, 0, signature));
  }

  ByteOrder order() {
    return order;
  }

  void checkHolds(long offset, long length) {
    if (offset < 0 || length < 0 || length > size - offset) {
      throw Limits.cutOff();
    }
  }

  byte[] bytes(long offset, long length) {
    checkHolds(offset, length);
    byte[] bytes = new byte[Math.toIntExact(length)];
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, offset + buffer.position()) < 0) {
          throw Limits.cutOff();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes;
  }

  ByteBuffer read(long offset, long length) {
    return ByteBuffer.wrap(bytes(offset, length)).order(order);
  }

  List<Directory> directories() {
    List<Directory> directories = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    int countBytes = offsetBytes == Long.BYTES ? Long.BYTES : Short.BYTES;
    long next = unsigned(read(offsetBytes, offsetBytes), offsetBytes);
    while (next != 0) {
      if (!seen.add(next)) {
        throw Limits.damaged("its pages form a loop");
      }
      long count = unsigned(read(next, countBytes), countBytes);
      if (Long.compareUnsigned(count, MAX_FIELDS) > 0 || seen.size() > Folders.MAX_ENTRIES) {
        throw Limits.over("the number of its fields or pages", "4,096 and 1,000,000");
      }
      ByteBuffer entries = read(next + countBytes, count * (4 + 2L * offsetBytes) + offsetBytes);
      directories.add(
          new Directory(this, directories.size(), fields(entries, (int) count, next + countBytes)));
      next = unsigned(entries, offsetBytes);
    }
    return directories;
  }

  /** A value that fits stands in the place of its offset. */
  private Map<Integer, Directory.Field> fields(ByteBuffer entries, int count, long start) {
    Map<Integer, Directory.Field> fields = new HashMap<>();
    for (int i = 0; i < count; i++) {
      int tag = entries.getChar();
      int width = Directory.Field.width(entries.getChar());
      long values = unsigned(entries, offsetBytes);
      long place = start + entries.position();
      long offset = unsigned(entries, offsetBytes);
      if (values > 0 && values < size) {
        fields.put(
            tag,
            new Directory.Field(width, values, values * width <= offsetBytes ? place : offset));
      }
    }
    return fields;
  }

  static long unsigned(ByteBuffer buffer, int bytes) {
    return switch (bytes) {
      case 1 -> Byte.toUnsignedLong(buffer.get());
      case 2 -> buffer.getChar();
      case 4 -> Integer.toUnsignedLong(buffer.getInt());
      default -> buffer.getLong();
    };
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
