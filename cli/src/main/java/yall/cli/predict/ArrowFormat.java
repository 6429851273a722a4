package yall.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.complex.impl.UnionListWriter;
import org.apache.arrow.vector.complex.writer.BaseWriter.StructWriter;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.arrow.vector.util.Text;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import yall.cli.predict.Labeller.Answer;
import yall.predict.You;
import yall.step.InputException;
import yall.step.Inputs;
import yall.step.Json;

/** An Arrow IPC file, one record batch at a time. Its columns keep their types. */
public final class ArrowFormat {
  private static final Field YOU =
      field(
          Labeller.YOU,
          MinorType.LIST,
          field(
              "item",
              MinorType.STRUCT,
              field("start", MinorType.INT),
              field("end", MinorType.INT),
              field("label", MinorType.VARCHAR),
              field("plural", MinorType.FLOAT4),
              field("form", MinorType.VARCHAR)));

  private final Path file;
  private final String column;
  private final Labeller labeller;
  private final ArrowFileReader reader;
  private final VectorSchemaRoot batch;

  private ArrowFormat(Path file, String column, Labeller labeller, ArrowFileReader reader) {
    this.file = file;
    this.column = column;
    this.labeller = labeller;
    this.reader = reader;
    batch = checked(file, reader::getVectorSchemaRoot);
    List<String> names = batch.getSchema().getFields().stream().map(Field::getName).toList();
    labeller.checkColumns(file.toString(), names, column);
  }

  public static void label(
      Path file, String column, Labeller labeller, OutputStream out, boolean json)
      throws IOException {
    try (FileChannel channel = FileChannel.open(Inputs.require(file));
        RootAllocator allocator = new RootAllocator();
        ArrowFileReader reader =
            new ArrowFileReader(channel, allocator, CommonsCompressionFactory.INSTANCE)) {
      ArrowFormat table = new ArrowFormat(file, column, labeller, reader);
      if (json) {
        table.writeJson(out);
      } else {
        table.writeArrow(out, allocator);
      }
    }
  }

  private void writeJson(OutputStream out) throws IOException {
    eachBatch(
        answers -> {
          for (int i = 0; i < answers.size(); i++) {
            ObjectNode row = Json.MAPPER.createObjectNode();
            for (FieldVector vector : batch.getFieldVectors()) {
              Object cell = cell(vector, i);
              boolean plain = cell == null || cell instanceof Number || cell instanceof Boolean;
              row.putPOJO(vector.getName(), plain ? cell : String.valueOf(cell));
            }
            TextFormats.writeJson(out, row, answers.get(i));
          }
        });
  }

  private void writeArrow(OutputStream out, RootAllocator allocator) throws IOException {
    try (ListVector yous = (ListVector) YOU.createVector(allocator);
        VarCharVector rewritten = new VarCharVector(Labeller.REWRITTEN, allocator)) {
      List<FieldVector> vectors = new ArrayList<>(batch.getFieldVectors());
      vectors.addAll(labeller.rewrites() ? List.of(yous, rewritten) : List.of(yous));
      Schema schema =
          new Schema(
              vectors.stream().map(FieldVector::getField).toList(),
              batch.getSchema().getCustomMetadata());
      VectorSchemaRoot wider = new VectorSchemaRoot(schema, vectors, 0);
      // Closing it would write a footer after a failure too, and so pass a part off as the whole.
      ArrowFileWriter writer = new ArrowFileWriter(wider, reader, Channels.newChannel(out));
      eachBatch(
          answers -> {
            fill(yous, rewritten, answers);
            wider.setRowCount(answers.size());
            writer.writeBatch();
          });
      writer.end();
    }
  }

  private static void fill(ListVector yous, VarCharVector rewritten, List<Answer> answers) {
    yous.reset();
    rewritten.reset();
    UnionListWriter list = yous.getWriter();
    for (int i = 0; i < answers.size(); i++) {
      list.setPosition(i);
      list.startList();
      for (You you : answers.get(i).yous()) {
        StructWriter item = list.struct();
        item.start();
        item.integer("start").writeInt(you.start());
        item.integer("end").writeInt(you.end());
        item.varChar("label").writeVarChar(you.label().label());
        item.float4("plural").writeFloat4(you.plural());
        if (you.form() != null) {
          item.varChar("form").writeVarChar(you.form());
        }
        item.end();
      }
      list.endList();
      String text = answers.get(i).rewritten();
      if (text != null) {
        rewritten.setSafe(i, text.getBytes(UTF_8));
      }
    }
  }

  private void eachBatch(IOConsumer<List<Answer>> action) throws IOException {
    while (checked(file, reader::loadNextBatch)) {
      List<Answer> answers = new ArrayList<>();
      for (int i = 0; i < batch.getRowCount(); i++) {
        Object cell = cell(batch.getVector(column), i);
        if (cell != null && !(cell instanceof Text)) {
          throw new InputException(file + ": '" + column + "' must be a column of strings.");
        }
        String text = cell == null ? "" : cell.toString();
        labeller.add(text, text.length(), answers::add);
      }
      labeller.flush();
      action.accept(answers);
    }
  }

  private @Nullable Object cell(FieldVector vector, int row) {
    Object value = vector.getObject(row);
    DictionaryEncoding dictionary = vector.getField().getDictionary();
    return dictionary != null && value instanceof Number code
        ? reader.lookup(dictionary.getId()).getVector().getObject(code.intValue())
        : value;
  }

  /** Arrow reports damage with whichever exception it happens to run into. */
  private static <T> T checked(Path file, IOSupplier<T> read) {
    try {
      return read.get();
    } catch (IOException | RuntimeException e) {
      throw new InputException(file + " is not a whole Arrow IPC (Feather) file.", e);
    }
  }

  private static Field field(String name, MinorType type, Field... children) {
    return new Field(name, FieldType.nullable(type.getType()), List.of(children));
  }
}
