package org.isofront.image;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The channels of one scan, on one grid, with the values that the file holds. */
public record Image(Grid grid, List<Channel> channels) {
  /** One channel, named as a user would know it: by its file, or by its colour. */
  public record Channel(String name, float[] values) {}

  public Image {
    channels = List.copyOf(channels);
    if (channels.isEmpty()) {
      throw new IllegalArgumentException("an image needs a channel");
    }
    for (Channel channel : channels) {
      grid.checkLength(channel.values().length);
    }
  }

  /** Returns an image of maps on one grid, as the channels "1", "2" and so on. */
  public static Image of(ScalarMap... maps) {
    return new Image(
        maps[0].grid(),
        IntStream.range(0, maps.length)
            .mapToObj(c -> new Channel(String.valueOf(c + 1), maps[c].values()))
            .toList());
  }

  public int channelCount() {
    return channels.size();
  }

  public ScalarMap channel(int channel) {
    return new ScalarMap(grid, channels.get(channel).values());
  }

  /** Applies one operation to every channel; all results must share a grid. */
  public Image map(UnaryOperator<ScalarMap> operation) {
    List<ScalarMap> maps =
        IntStream.range(0, channelCount()).mapToObj(c -> operation.apply(channel(c))).toList();
    return new Image(
        maps.getFirst().grid(),
        IntStream.range(0, maps.size())
            .mapToObj(c -> new Channel(channels.get(c).name(), maps.get(c).values()))
            .toList());
  }

  public Image crop(Box box) {
    return map(channel -> channel.crop(box));
  }
}
