package yall.predict;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import yall.model.Checkpoint;
import yall.model.Classifier;
import yall.model.Compute;
import yall.model.Device;
import yall.model.Logits;
import yall.model.Pooling;
import yall.model.Precision;
import yall.model.Tokenizer;
import yall.model.Tokenizer.Span;
import yall.model.Tokens;

/**
 * A trained model, which labels each "you" of a text as singular or plural.
 *
 * <p>Any number of threads may share one. Their calls take turns, each with all the cores, so pass
 * many texts in one call for throughput.
 */
public final class YouClassifier implements AutoCloseable {
  /** Half of an emoji, as a cut tweet ends in. It would put the tokenizer's offsets out. */
  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private final ModelThread thread = new ModelThread();
  private final Classifier classifier;
  private final Tokenizer tokenizer;
  private final boolean tellsApart;

  private YouClassifier(Checkpoint checkpoint, Compute compute) throws IOException {
    tellsApart = !checkpoint.pooling().equals(Optional.of(Pooling.CLS));
    Tokenizer opened = checkpoint.tokenizer();
    tokenizer = opened;
    try {
      classifier = thread.call(() -> Uncheck.get(() -> Classifier.load(checkpoint, compute)));
    } catch (RuntimeException e) {
      thread.finish(opened::close);
      throw e;
    }
  }

  /** Loads a folder that {@code yall finetune} wrote: in fp32, and on a GPU if there is one. */
  public static YouClassifier load(Path folder) throws IOException {
    return load(folder, Compute.of(Device.AUTO, Precision.FP32));
  }

  public static YouClassifier load(Path folder, Compute compute) throws IOException {
    compute.settle();
    return new YouClassifier(new Checkpoint(folder), compute);
  }

  /**
   * False for a model with {@code pooling: cls}. That judges a text as a whole, so every "you" that
   * fits into one window gets the same probability.
   */
  public boolean tellsApart() {
    return tellsApart;
  }

  /** Each "you" in order, except within links, @names and #tags. The text may be of any length. */
  public List<You> classify(String text) {
    return classify(List.of(text)).get(0);
  }

  /** The same for each of the texts. */
  public List<List<You>> classify(List<String> texts) {
    List<List<Occurrence>> found = texts.stream().map(Occurrence::in).toList();
    Iterator<Logits> scores = thread.call(() -> score(texts, found)).iterator();
    List<List<You>> labelled = new ArrayList<>();
    for (List<Occurrence> occurrences : found) {
      List<You> yous = new ArrayList<>();
      for (Occurrence you : occurrences) {
        Span span = you.span();
        yous.add(
            you.isOpen()
                ? new You(span.start(), span.end(), scores.next().probabilityOfPlural(), null)
                : new You(span.start(), span.end(), 1, you.mention().form()));
      }
      labelled.add(List.copyOf(yous));
    }
    return List.copyOf(labelled);
  }

  /** Training never shows a model "you guys", which is masked, so it gets only the open ones. */
  private List<Logits> score(List<String> texts, List<List<Occurrence>> found) {
    List<Tokens> windows = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      List<Span> open =
          found.get(i).stream().filter(Occurrence::isOpen).map(Occurrence::span).toList();
      if (!open.isEmpty()) {
        String text = LONE_SURROGATE.matcher(texts.get(i)).replaceAll("\uFFFD");
        windows.addAll(tokenizer.encode(text, open, "Text " + (i + 1)));
      }
    }
    return classifier.classify(windows, done -> {});
  }

  /** Frees the model once the calls in progress are answered. Later calls throw. */
  @Override
  public void close() {
    thread.finish(
        () -> {
          tokenizer.close();
          classifier.close();
        });
  }
}
