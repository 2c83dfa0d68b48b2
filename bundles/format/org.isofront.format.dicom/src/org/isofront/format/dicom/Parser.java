package org.isofront.format.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.formats.Names;

/** Collects the wanted attributes of a data set, up to its pixels. */
final class Parser {
  static final int PIXEL_DATA = 0x7FE0_0010;
  static final int FLOAT_PIXEL_DATA = 0x7FE0_0008;
  static final int DOUBLE_PIXEL_DATA = 0x7FE0_0009;

  private static final int LONGEST_VALUE = 1 << 20;

  private final Elements elements;

  Parser(Elements elements) {
    this.elements = elements;
  }

  /** Reads the file's own group, which is always explicit and little-endian. */
  void readMeta(Attributes into) throws IOException {
    while (Names.spells(elements.peek(2), 0, "\2\0")) {
      element(elements.head(Syntax.EXPLICIT), Syntax.EXPLICIT, into, 0);
    }
  }

  /** Reads on to the head of the pixel data, if there are any. */
  Optional<Elements.Head> readToPixels(Syntax syntax, Attributes into) throws IOException {
    while (elements.peek(1).length > 0) {
      Elements.Head head = elements.head(syntax);
      if (head.tag() == PIXEL_DATA
          || head.tag() == FLOAT_PIXEL_DATA
          || head.tag() == DOUBLE_PIXEL_DATA) {
        return Optional.of(head);
      }
      element(head, syntax, into, 0);
    }
    return Optional.empty();
  }

  private void element(Elements.Head head, Syntax syntax, Attributes into, int depth)
      throws IOException {
    Tag tag = Tag.of(head.tag());
    // What a sender did not know, it passed on in the default syntax.
    Syntax inner = head.representation().equals("UN") ? Syntax.IMPLICIT : syntax;
    if (tag != null && tag.isSequence()) {
      adopt(tag, items(head, inner, depth + 1, true), into);
    } else if (head.length() == Elements.UNDEFINED) {
      items(head, inner, depth + 1, false);
    } else if (tag == null || head.length() == 0) {
      elements.skip(head.length());
    } else if (head.length() > LONGEST_VALUE) {
      throw Limits.over("one of its attributes", "1 MB");
    } else {
      into.values().put(tag, ByteBuffer.wrap(elements.read(head.length())).order(inner.order()));
    }
  }

  private static void adopt(Tag tag, List<Attributes> items, Attributes into) {
    if (tag == Tag.PER_FRAME_GROUPS) {
      into.perFrame().addAll(items);
    } else if (tag == Tag.DETECTOR_INFORMATION && !items.isEmpty()) {
      items.getFirst().values().forEach(into.values()::putIfAbsent);
    } else if (!items.isEmpty()) {
      into.values().putAll(items.getFirst().values());
    }
  }

  /**
   * Reads a sequence. Of an unwanted one, only items of undefined length must be walked to find
   * their end.
   */
  private List<Attributes> items(Elements.Head sequence, Syntax syntax, int depth, boolean wanted)
      throws IOException {
    if (depth > Limits.MAX_NESTING) {
      throw Limits.over("the nesting of its sequences", String.valueOf(Limits.MAX_NESTING));
    }
    List<Attributes> items = new ArrayList<>();
    for (long end = end(sequence); elements.position() < end; ) {
      Elements.Head head = elements.head(syntax);
      if (head.tag() == Elements.SEQUENCE_END) {
        break;
      }
      if (head.tag() != Elements.ITEM || items.size() > Folders.MAX_ENTRIES) {
        throw Limits.damaged(
            "a sequence holds something other than items, or over 1,000,000 of them");
      }
      if (wanted) {
        items.add(item(head, syntax, depth));
      } else if (head.length() == Elements.UNDEFINED) {
        item(head, syntax, depth);
      } else {
        elements.skip(head.length());
      }
    }
    return items;
  }

  private Attributes item(Elements.Head item, Syntax syntax, int depth) throws IOException {
    Attributes attributes = new Attributes();
    for (long end = end(item); elements.position() < end; ) {
      Elements.Head head = elements.head(syntax);
      if (head.tag() == Elements.ITEM_END) {
        break;
      }
      element(head, syntax, attributes, depth);
    }
    return attributes;
  }

  private long end(Elements.Head head) {
    return head.length() == Elements.UNDEFINED
        ? Long.MAX_VALUE
        : elements.position() + head.length();
  }
}
