package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import yall.step.InputException;
import yall.step.Inputs;
import yall.step.Json;

/**
 * A safetensors file: the length of a JSON header, the header, then each tensor's bytes. DJL's own
 * reader holds the whole file in memory and has no bf16; this one maps a tensor when it is wanted.
 */
final class Safetensors {
  /** The format's own limit. */
  private static final long MAX_HEADER_BYTES = 100_000_000;

  private final Path file;
  private final JsonNode header;
  private final long dataStart;

  Safetensors(Path file) throws IOException {
    this.file = Inputs.require(file);
    try (FileChannel channel = FileChannel.open(file)) {
      long length = channel.size() < Long.BYTES ? -1 : map(0, Long.BYTES).getLong();
      if (length <= 0 || length > Math.min(MAX_HEADER_BYTES, channel.size() - Long.BYTES)) {
        throw damaged("it has no safetensors header");
      }
      byte[] json = new byte[(int) length];
      map(Long.BYTES, length).get(json);
      header = Json.MAPPER.readTree(json);
      dataStart = Long.BYTES + length;
      for (JsonNode entry : header) {
        if (entry.path("data_offsets").path(1).asLong() > channel.size() - dataStart) {
          throw damaged("it is cut short");
        }
      }
    } catch (JacksonException e) {
      throw damaged("its header is not JSON");
    }
  }

  boolean has(String name) {
    return header.has(name);
  }

  /** What {@link #write} was given as notes. */
  String notes() {
    return header.path("__metadata__").path("notes").asText();
  }

  /** The tensor on the host, in the type that it was saved in, backed by the file. */
  NDArray read(String name, Shape expected, Operators operators) {
    JsonNode entry = header.path(name);
    Shape shape =
        new Shape(entry.path("shape").valueStream().mapToLong(JsonNode::asLong).toArray());
    if (!shape.equals(expected)) {
      throw new InputException(
          "%s: %s has the shape %s, but config.json implies %s."
              .formatted(file, name, shape, expected));
    }
    String saved = entry.path("dtype").asText();
    DataType type =
        switch (saved) {
          case "F32" -> DataType.FLOAT32;
          case "F16", "BF16" -> DataType.FLOAT16;
          default ->
              throw new InputException(
                  "%s: %s is %s; yall reads F32, F16 and BF16.".formatted(file, name, saved));
        };
    long start = entry.path("data_offsets").path(0).asLong();
    long length = entry.path("data_offsets").path(1).asLong() - start;
    if (start < 0 || length != shape.size() * type.getNumOfBytes()) {
      throw damaged(name + " has the wrong number of bytes");
    }
    NDArray tensor = operators.wrap(bytes(name), shape, type);
    return saved.equals("BF16") ? operators.reinterpret(tensor, Type.BFLOAT16) : tensor;
  }

  /** The bytes of a tensor that {@link #read} has accepted. */
  ByteBuffer bytes(String name) {
    JsonNode offsets = header.path(name).path("data_offsets");
    long start = offsets.path(0).asLong();
    return map(dataStart + start, offsets.path(1).asLong() - start);
  }

  /** Writes fp32 tensors, asking for one at a time so that no second copy of a model is held. */
  static void write(
      Path file, SortedMap<String, Shape> shapes, Function<String, NDArray> tensors, String notes)
      throws IOException {
    ObjectNode header = Json.MAPPER.createObjectNode();
    ObjectNode metadata = header.putObject("__metadata__").put("format", "pt");
    if (!notes.isEmpty()) {
      metadata.put("notes", notes);
    }
    long offset = 0;
    for (Map.Entry<String, Shape> tensor : shapes.entrySet()) {
      ObjectNode entry = header.putObject(tensor.getKey()).put("dtype", "F32");
      entry.putPOJO("shape", tensor.getValue().getShape());
      long end = offset + tensor.getValue().size() * Float.BYTES;
      entry.putArray("data_offsets").add(offset).add(end);
      offset = end;
    }
    byte[] json = Json.MAPPER.writeValueAsBytes(header);
    // Spaces after the header align the tensors.
    byte[] start = new byte[Long.BYTES + (json.length + 7) / 8 * 8];
    Arrays.fill(start, (byte) ' ');
    ByteBuffer.wrap(start)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putLong(start.length - Long.BYTES)
        .put(json);
    try (FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING)) {
      writeAll(channel, ByteBuffer.wrap(start));
      for (String name : shapes.keySet()) {
        Torch.scoped(() -> writeAll(channel, tensors.apply(name).toByteBuffer(true)));
      }
      // The caller renames the file into place, and that must not reach the disk first.
      channel.force(false);
    }
  }

  private static int writeAll(FileChannel channel, ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
      return bytes.position();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteBuffer map(long start, long length) {
    try (FileChannel channel = FileChannel.open(file)) {
      return channel
          .map(FileChannel.MapMode.READ_ONLY, start, length)
          .order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private InputException damaged(String how) {
    return new InputException(
        file + " is damaged: " + how + ". Download it again (with git, run `git lfs pull`).");
  }
}
