package org.isofront.format.tiff;

/**
 * How pages make slices and channels. Time points count as channels, unless there is only one
 * slice: then they are the slices.
 *
 * @param order the letters C, Z and T, from the one that changes with every page
 */
record Hyperstack(long channels, long slices, long frames, String order) {
  static Hyperstack plain(long pages) {
    return new Hyperstack(1, pages, 1, "CZT");
  }

  boolean accountsFor(long pages) {
    return Math.min(channels, Math.min(slices, frames)) > 0
        && (double) channels * slices * frames == pages;
  }

  long depth() {
    return slices == 1 ? frames : slices;
  }

  long volumes() {
    return slices == 1 ? channels : channels * frames;
  }

  int slice(int page) {
    return position(page, slices == 1 ? 'T' : 'Z');
  }

  int volume(int page) {
    return position(page, 'C') + (slices == 1 ? 0 : (int) channels * position(page, 'T'));
  }

  private int position(int page, char letter) {
    long stride =
        order
            .substring(0, order.indexOf(letter))
            .chars()
            .mapToLong(this::extent)
            .reduce(1, (a, b) -> a * b);
    return (int) (page / stride % extent(letter));
  }

  private long extent(int letter) {
    return letter == 'C' ? channels : (letter == 'Z' ? slices : frames);
  }
}
