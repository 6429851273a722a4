package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;

/** One column of a table of {@code T}: its Arrow field, and how a row's value gets into it. */
record Column<T>(Field field, Filler<T> filler) {

  interface Filler<T> {
    void fill(FieldVector vector, int index, T row);
  }

  static <T> Column<T> text(String name, Function<T, String> value) {
    return new Column<>(
        Field.notNullable(name, MinorType.VARCHAR.getType()),
        (vector, index, row) -> setText(vector, index, value.apply(row)));
  }

  static <T> Column<T> optionalText(String name, Function<T, @Nullable String> value) {
    return new Column<>(
        Field.nullable(name, MinorType.VARCHAR.getType()),
        (vector, index, row) -> setText(vector, index, value.apply(row)));
  }

  static <T> Column<T> int32(String name, ToIntFunction<T> value) {
    return new Column<>(
        Field.notNullable(name, MinorType.INT.getType()),
        (vector, index, row) -> ((IntVector) vector).setSafe(index, value.applyAsInt(row)));
  }

  static <T> Column<T> float32(String name, ToDoubleFunction<T> value) {
    return new Column<>(
        Field.notNullable(name, MinorType.FLOAT4.getType()),
        (vector, index, row) ->
            ((Float4Vector) vector).setSafe(index, (float) value.applyAsDouble(row)));
  }

  /** The same column in a table whose rows each contain a {@code T}. */
  <W> Column<W> within(Function<W, T> part) {
    return new Column<>(field, (vector, index, row) -> filler.fill(vector, index, part.apply(row)));
  }

  private static void setText(FieldVector vector, int index, @Nullable String text) {
    if (text == null) {
      vector.setNull(index);
    } else {
      ((VarCharVector) vector).setSafe(index, text.getBytes(UTF_8));
    }
  }
}
