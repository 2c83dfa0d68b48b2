package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The five orders of packets, by layer, resolution, component and position (B.12). */
enum Progression {
  LRCP,
  RLCP,
  RPCL,
  PCRL,
  CPRL;

  /** Reads packets until all are read, or the data end between two. */
  void readPackets(List<Precinct> precincts, int layers, ByteBuffer data) {
    for (List<Precinct> group : groups(precincts.stream().sorted(order()).toList())) {
      for (int layer = 0; layer < layers; layer++) {
        for (Precinct precinct : group) {
          if (!data.hasRemaining()) {
            return;
          }
          precinct.readPacket(data, layer);
        }
      }
    }
  }

  /** Returns the precincts that go through the layers together. */
  private Collection<List<Precinct>> groups(List<Precinct> sorted) {
    return switch (this) {
      case LRCP -> List.of(sorted);
      case RLCP ->
          sorted.stream()
              .collect(
                  Collectors.groupingBy(Precinct::resolution, TreeMap::new, Collectors.toList()))
              .values();
      default -> sorted.stream().map(List::of).toList();
    };
  }

  private Comparator<Precinct> order() {
    Comparator<Precinct> resolution = Comparator.comparingInt(Precinct::resolution);
    Comparator<Precinct> component = Comparator.comparingInt(Precinct::component);
    Comparator<Precinct> position =
        Comparator.comparingLong(Precinct::y).thenComparingLong(Precinct::x);
    return switch (this) {
      case LRCP, RLCP -> resolution.thenComparing(component).thenComparing(position);
      case RPCL -> resolution.thenComparing(position).thenComparing(component);
      case PCRL -> position.thenComparing(component).thenComparing(resolution);
      case CPRL -> component.thenComparing(position).thenComparing(resolution);
    };
  }
}
