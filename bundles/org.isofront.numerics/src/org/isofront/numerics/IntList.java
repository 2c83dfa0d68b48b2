package org.isofront.numerics;

import java.util.Arrays;

/** A growing list of ints, which also serves as a stack. */
public final class IntList {
  private int[] items = new int[16];
  private int size;

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  public int get(int place) {
    return items[place];
  }

  public void set(int place, int item) {
    items[place] = item;
  }

  public int removeLast() {
    return items[--size];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void clear() {
    size = 0;
  }

  /** Drops all but the first items. */
  public void keep(int count) {
    size = count;
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
