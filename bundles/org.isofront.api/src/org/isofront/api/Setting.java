package org.isofront.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.isofront.image.InputException;
import org.isofront.image.Numbers;

/**
 * One parameter of a service, as forms and reference pages show it.
 *
 * @param choices the values of a {@link Type#CHOICE} or a {@link Type#SWITCH}
 */
public record Setting(
    String name,
    Type type,
    String defaultValue,
    String unit,
    double min,
    double max,
    List<String> choices,
    String help) {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?");

  /** What a value looks like. */
  public enum Type {
    WHOLE_NUMBER("a whole number"),
    NUMBER("a number"),
    NUMBER_OR_AUTO("\"auto\" or a number"),
    NUMBERS("a list of numbers"),
    SWITCH("true or false"),
    CHOICE("one of"),
    TEXT("a text"),
    IMAGE("\"none\" or an image file");

    private final String phrase;

    Type(String phrase) {
      this.phrase = phrase;
    }
  }

  /** Describes the values that are allowed, such as "a number from 0 to 1". */
  public String allowed() {
    if (type == Type.CHOICE) {
      return type.phrase + " " + String.join(", ", choices);
    }
    String upper = Double.isFinite(max) ? " up to " + Numbers.brief(max) : "";
    return type.phrase + (Double.isFinite(min) ? " from " + Numbers.brief(min) : "") + upper;
  }

  /** Returns this parameter's text among some that were given by name, or else its default. */
  public String textIn(Map<String, String> given) {
    return given.getOrDefault(name, defaultValue);
  }

  /** Refuses a text that is no allowed value. Files are not opened. */
  public void check(String text) {
    switch (type) {
      case WHOLE_NUMBER, NUMBER -> number(text);
      case NUMBER_OR_AUTO -> numberOrAuto(text);
      case NUMBERS -> numbers(text);
      case SWITCH, CHOICE -> choice(text);
      case TEXT, IMAGE -> {}
    }
  }

  double number(String text) {
    if (DECIMAL.matcher(text.strip()).matches()) {
      double value = Double.parseDouble(text.strip());
      boolean whole = type != Type.WHOLE_NUMBER || value == (int) value;
      if (whole && Double.isFinite(value) && value >= min && value <= max) {
        return value;
      }
    }
    throw refusal(text);
  }

  OptionalDouble numberOrAuto(String text) {
    return text.strip().equalsIgnoreCase("auto")
        ? OptionalDouble.empty()
        : OptionalDouble.of(number(text));
  }

  List<Double> numbers(String text) {
    String items = text.strip().replaceFirst("^\\[(.*)]$", "$1");
    return items.isBlank()
        ? List.of()
        : Arrays.stream(items.split(",", -1)).map(this::number).toList();
  }

  int choice(String text) {
    int place = choices.indexOf(text.strip().toLowerCase(Locale.ROOT));
    if (place < 0) {
      throw refusal(text);
    }
    return place;
  }

  private InputException refusal(String text) {
    return new InputException(name + " must be " + allowed() + ", not \"" + text + "\"");
  }
}
