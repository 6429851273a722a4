package yall.cli.predict;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import yall.predict.Rewriter;
import yall.predict.You;
import yall.step.InputException;

/** Gathers texts into batches of bounded size, and hands back their answers in order. */
public final class Labeller {
  static final String YOU = "you";
  static final String REWRITTEN = "rewritten";

  /** Enough for the model to find texts of like length to put together. */
  private static final int BATCH_TEXTS = 1024;

  private static final int BATCH_CHARS = 1 << 20;

  private final Function<List<String>, List<List<You>>> model;
  private final @Nullable Rewriter rewriter;
  private final List<String> texts = new ArrayList<>();
  private final List<IOConsumer<Answer>> receivers = new ArrayList<>();
  private long chars;

  /** What is added to a row. {@code rewritten} is null unless it was asked for. */
  record Answer(List<You> yous, @Nullable String rewritten) {

    ObjectNode json() {
      ObjectNode json = JsonNodeFactory.instance.objectNode();
      ArrayNode list = json.putArray(YOU);
      for (You you : yous) {
        ObjectNode item = list.addObject().put("start", you.start()).put("end", you.end());
        item.put("label", you.label().label()).put("plural", you.plural());
        if (you.form() != null) {
          item.put("form", you.form());
        }
      }
      return rewritten == null ? json : json.put(REWRITTEN, rewritten);
    }
  }

  public Labeller(Function<List<String>, List<List<You>>> model, @Nullable Rewriter rewriter) {
    this.model = model;
    this.rewriter = rewriter;
  }

  boolean rewrites() {
    return rewriter != null;
  }

  List<String> addedColumns() {
    return rewrites() ? List.of(YOU, REWRITTEN) : List.of(YOU);
  }

  /** Refuses a table that lacks the text's column, or has one that would be added. */
  void checkColumns(String where, List<String> columns, String text) {
    if (!columns.contains(text)) {
      throw new InputException(
          "%s: there is no column '%s', only %s. Name the text's with --column."
              .formatted(where, text, columns));
    }
    for (String added : addedColumns()) {
      if (columns.contains(added)) {
        throw new InputException(
            "%s: there is already a column '%s', which yall adds. Rename or drop it."
                .formatted(where, added));
      }
    }
  }

  /** Runs {@code reader}, which adds texts. Those before a fault are answered all the same. */
  void drain(IORunnable reader) throws IOException {
    try {
      reader.run();
    } finally {
      flush();
    }
  }

  /**
   * @param size how much of the input is held until the answer comes, in chars
   */
  void add(String text, long size, IOConsumer<Answer> receiver) throws IOException {
    texts.add(text);
    receivers.add(receiver);
    chars += size;
    if (texts.size() == BATCH_TEXTS || chars >= BATCH_CHARS) {
      flush();
    }
  }

  /** Answers every text that is waiting. */
  void flush() throws IOException {
    List<String> batch = List.copyOf(texts);
    List<IOConsumer<Answer>> waiting = List.copyOf(receivers);
    texts.clear();
    receivers.clear();
    chars = 0;
    List<List<You>> yous = batch.isEmpty() ? List.of() : model.apply(batch);
    for (int i = 0; i < batch.size(); i++) {
      String rewritten = rewriter == null ? null : rewriter.rewrite(batch.get(i), yous.get(i));
      waiting.get(i).accept(new Answer(yous.get(i), rewritten));
    }
  }
}
