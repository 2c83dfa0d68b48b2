package org.isofront.inference.hcf;

import java.util.Arrays;

/**
 * A heap of numbers with the greatest on top. Each node has four children, which share a line of
 * the cache.
 */
final class LongHeap {
  private static final int CHILDREN = 4;

  private long[] items = new long[64];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(long item) {
    if (size + CHILDREN >= items.length) {
      items = Arrays.copyOf(items, 2 * items.length);
    }
    int at = size++;
    while (at > 0 && items[(at - 1) / CHILDREN] < item) {
      items[at] = items[(at - 1) / CHILDREN];
      at = (at - 1) / CHILDREN;
    }
    items[at] = item;
  }

  /** Items must not be negative, since the places beyond the last hold zeros. */
  long removeGreatest() {
    long greatest = items[0];
    long item = items[--size];
    items[size] = 0;
    int at = 0;
    while ((long) at * CHILDREN + 1 < size) {
      int first = at * CHILDREN + 1;
      int child = greater(greater(first, first + 1), greater(first + 2, first + 3));
      if (items[child] <= item) {
        break;
      }
      items[at] = items[child];
      at = child;
    }
    items[at] = size == 0 ? 0 : item;
    return greatest;
  }

  /** Returns the place of the greater item, without a branch, which could not be foreseen. */
  private int greater(int one, int other) {
    int onesIfLess = (int) ((items[one] - items[other]) >> (Long.SIZE - 1));
    return one + ((other - one) & onesIfLess);
  }
}
