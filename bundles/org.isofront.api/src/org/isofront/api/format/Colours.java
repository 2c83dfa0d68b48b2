package org.isofront.api.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Image;

/** The names of channels that are parts of a picture. */
public final class Colours {
  public static final String GREY = "grey";
  public static final String ALPHA = "alpha";
  public static final List<String> RGB = List.of("red", "green", "blue");

  private Colours() {}

  /** Returns the names for one to four channels: grey or red, green and blue, then alpha. */
  public static List<String> names(int channels) {
    List<String> names = new ArrayList<>(channels < 3 ? List.of(GREY) : RGB);
    names.add(ALPHA);
    return names.subList(0, channels);
  }

  /** Returns a picture of one to four channels. */
  public static Image picture(Grid grid, float[][] channels) {
    List<String> names = names(channels.length);
    return new Image(
        grid,
        IntStream.range(0, channels.length)
            .mapToObj(c -> new Image.Channel(names.get(c), channels[c]))
            .toList());
  }

  /** Returns whether an image is grey or colour, with or without alpha, by its channels' names. */
  public static boolean isPicture(Image image) {
    return image.channelCount() <= 4
        && image.channels().stream()
            .map(Image.Channel::name)
            .toList()
            .equals(names(image.channelCount()));
  }

  public static boolean isColour(Image image) {
    return image.channelCount() >= 3 && isPicture(image);
  }
}
