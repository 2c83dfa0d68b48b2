package org.isofront.api;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@link Parameter} declarations of a settings record, and makes such a record from
 * texts.
 */
public final class Settings {
  private static final Map<Class<?>, Setting.Type> TYPES =
      Map.of(
          int.class,
          Setting.Type.WHOLE_NUMBER,
          double.class,
          Setting.Type.NUMBER,
          OptionalDouble.class,
          Setting.Type.NUMBER_OR_AUTO,
          List.class,
          Setting.Type.NUMBERS,
          boolean.class,
          Setting.Type.SWITCH,
          String.class,
          Setting.Type.TEXT,
          Optional.class,
          Setting.Type.IMAGE);

  /**
   * A class holds its own entry, and the entry nothing of the class, so its bundle can be unloaded.
   */
  private static final ClassValue<List<Setting>> DESCRIBED =
      new ClassValue<>() {
        @Override
        protected List<Setting> computeValue(Class<?> type) {
          return Arrays.stream(type.getRecordComponents()).map(Settings::describe).toList();
        }
      };

  private Settings() {}

  /** Returns the settings record of a service. */
  @SuppressWarnings("unchecked") // The type argument of a Service is S by its declaration.
  public static <S extends Record> Class<S> typeOf(Service<S> service) {
    return (Class<S>)
        recordsIn(service.getClass())
            .findFirst()
            .orElseThrow(() ->
                new IllegalArgumentException(
                    service.getClass().getName() + " names no settings record"));
  }

  /** Describes the parameters of a settings record, in order. */
  public static List<Setting> describe(Class<? extends Record> type) {
    return DESCRIBED.get(type);
  }

  private static Setting describe(RecordComponent component) {
    Parameter declared = component.getAnnotation(Parameter.class);
    Class<?> raw = component.getType();
    Setting.Type type = raw.isEnum() ? Setting.Type.CHOICE : TYPES.get(raw);
    if (declared == null || type == null) {
      throw new IllegalArgumentException(
          component + " needs a @Parameter, and a type that it supports");
    }
    List<String> choices =
        raw.isEnum()
            ? Arrays.stream(raw.getEnumConstants())
                .map(constant -> hyphenated(constant.toString()))
                .toList()
            : type == Setting.Type.SWITCH ? List.of("false", "true") : List.of();
    return new Setting(
        hyphenated(component.getName()),
        type,
        declared.value(),
        declared.unit(),
        declared.min(),
        declared.max(),
        choices,
        declared.help());
  }

  /** Returns a service's defaults, changed by texts such as "smoothness=2". */
  public static <S extends Record> S of(Service<S> service, String... changes) {
    Map<String, String> values =
        Arrays.stream(changes)
            .map(change -> change.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    return parse(typeOf(service), values, _ -> Optional.empty());
  }

  /**
   * Makes a settings record from texts by parameter name; the others take their defaults.
   *
   * @param images opens the file that a parameter names
   * @throws InputException for an unknown parameter or a value that is not allowed
   */
  public static <S extends Record> S parse(
      Class<S> type, Map<String, String> values, Function<String, Optional<Image>> images) {
    List<Setting> settings = describe(type);
    List<String> names = settings.stream().map(Setting::name).toList();
    for (String name : values.keySet()) {
      if (!names.contains(name)) {
        throw new InputException(
            "there is no parameter \""
                + name
                + "\"; "
                + (names.isEmpty() ? "it takes none" : "choose from " + String.join(", ", names)));
      }
    }
    Class<?>[] types =
        Arrays.stream(type.getRecordComponents())
            .map(RecordComponent::getType)
            .toArray(Class<?>[]::new);
    Object[] arguments = new Object[types.length];
    Arrays.setAll(
        arguments,
        i ->
            value(
                settings.get(i),
                types[i],
                values.getOrDefault(names.get(i), settings.get(i).defaultValue()),
                images));
    try {
      return type.getConstructor(types).newInstance(arguments);
    } catch (ReflectiveOperationException failure) {
      throw failure.getCause() instanceof InputException refusal
          ? refusal
          : new IllegalArgumentException("cannot make " + type.getName(), failure);
    }
  }

  private static Object value(
      Setting setting, Class<?> type, String text, Function<String, Optional<Image>> images) {
    return switch (setting.type()) {
      case WHOLE_NUMBER -> (int) setting.number(text);
      case NUMBER -> setting.number(text);
      case NUMBER_OR_AUTO -> setting.numberOrAuto(text);
      case NUMBERS -> setting.numbers(text);
      case SWITCH -> setting.choice(text) == 1;
      case CHOICE -> type.getEnumConstants()[setting.choice(text)];
      case TEXT -> text;
      case IMAGE -> text.equals("none") ? Optional.empty() : images.apply(text);
    };
  }

  private static String hyphenated(String name) {
    return name.replaceAll("([a-z])([A-Z])", "$1-$2").replace('_', '-').toLowerCase(Locale.ROOT);
  }

  private static Stream<Class<?>> recordsIn(@Nullable Type type) {
    return switch (type) {
      case ParameterizedType generic
          when Service.class.isAssignableFrom((Class<?>) generic.getRawType()) ->
          Arrays.stream(generic.getActualTypeArguments()).flatMap(Settings::recordsIn);
      case Class<?> plain when plain.isRecord() -> Stream.of(plain);
      case Class<?> plain when Service.class.isAssignableFrom(plain) ->
          Stream.concat(
                  Arrays.stream(plain.getGenericInterfaces()),
                  Stream.ofNullable(plain.getGenericSuperclass()))
              .flatMap(Settings::recordsIn);
      case null, default -> Stream.empty();
    };
  }
}
