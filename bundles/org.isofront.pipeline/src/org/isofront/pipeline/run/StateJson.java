package org.isofront.pipeline.run;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.isofront.api.State;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/**
 * A state as JSON: an object whose first member is "version". The other names are "type:key".
 * Arrays of numbers are big-endian bytes in Base64, so they come back exactly.
 */
final class StateJson {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(64)
                  .maxDocumentLength(1L << 30)
                  .build())
          .build();

  private StateJson() {}

  static void write(State state, OutputStream stream) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), stream)) {
      write(state, json);
    } catch (JacksonException failure) {
      throw new IOException(failure.getOriginalMessage(), failure);
    }
  }

  private static void write(State state, JsonGenerator json) {
    json.writeStartObject().writeNumberProperty("version", state.version());
    state
        .entries()
        .forEach((key, value) -> {
          switch (value) {
            case Double number -> json.writeStringProperty("number:" + key, number.toString());
            case String text -> json.writeStringProperty("text:" + key, text);
            case int[] ints ->
                json.writeBinaryProperty(
                    "ints:" + key,
                    bytes(Integer.BYTES * ints.length, buffer -> buffer.asIntBuffer().put(ints)));
            case float[] floats ->
                json.writeBinaryProperty(
                    "floats:" + key,
                    bytes(
                        Float.BYTES * floats.length, buffer -> buffer.asFloatBuffer().put(floats)));
            case double[] doubles ->
                json.writeBinaryProperty(
                    "doubles:" + key,
                    bytes(
                        Double.BYTES * doubles.length,
                        buffer -> buffer.asDoubleBuffer().put(doubles)));
            default -> {
              json.writeArrayPropertyStart("states:" + key);
              state.children(key).forEach(child -> write(child, json));
              json.writeEndArray();
            }
          }
        });
    json.writeEndObject();
  }

  private static byte[] bytes(int count, Consumer<ByteBuffer> fill) {
    byte[] bytes = new byte[count];
    fill.accept(ByteBuffer.wrap(bytes));
    return bytes;
  }

  /** Reads to the end of the stream, where gzip keeps its checksum. */
  static State read(InputStream stream) throws IOException {
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), stream)) {
      json.nextToken();
      State state = read(json);
      expect(json.nextToken() == null);
      return state;
    } catch (JacksonException | NumberFormatException failure) {
      throw new IOException(failure);
    }
  }

  private static State read(JsonParser json) throws IOException {
    expect(json.currentToken() == JsonToken.START_OBJECT && "version".equals(json.nextName()));
    int version = json.nextIntValue(-1);
    Map<String, Object> entries = new HashMap<>();
    for (String name = json.nextName(); name != null; name = json.nextName()) {
      String[] typeAndKey = name.split(":", 2);
      expect(typeAndKey.length == 2);
      json.nextToken();
      entries.put(typeAndKey[1], value(typeAndKey[0], json));
    }
    return new State(version, entries);
  }

  private static Object value(String type, JsonParser json) throws IOException {
    return switch (type) {
      case "number" -> Double.valueOf(json.getString());
      case "text" -> json.getString();
      case "states" -> states(json);
      default -> numbers(type, ByteBuffer.wrap(json.getBinaryValue()));
    };
  }

  private static List<State> states(JsonParser json) throws IOException {
    List<State> states = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      states.add(read(json));
    }
    return List.copyOf(states);
  }

  private static Object numbers(String type, ByteBuffer bytes) throws IOException {
    return switch (type) {
      case "ints" ->
          IntBuffer.allocate(bytes.limit() / Integer.BYTES).put(bytes.asIntBuffer()).array();
      case "floats" ->
          FloatBuffer.allocate(bytes.limit() / Float.BYTES).put(bytes.asFloatBuffer()).array();
      case "doubles" ->
          DoubleBuffer.allocate(bytes.limit() / Double.BYTES).put(bytes.asDoubleBuffer()).array();
      default -> throw new IOException("unknown type " + type);
    };
  }

  private static void expect(boolean wellFormed) throws IOException {
    if (!wellFormed) {
      throw new IOException("not a state");
    }
  }
}
