package yall.model;

import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.download.Hub;
import yall.step.Progress;

/** Real pretrained checkpoints, and model-written texts of very different lengths. */
final class Fixtures {
  static final String MINILM =
      "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
  static final String BERT =
      "google-bert/bert-base-uncased@86b5e0934494bd15c9632b12f734a8a67f723594";
  static final String ROBERTA =
      "distilbert/distilroberta-base@fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b";

  /** {@code make test-gpu} sets this to cuda. */
  static final Device DEVICE =
      Device.valueOf(System.getProperty("yall.device", "cpu").toUpperCase(Locale.ROOT));

  static final List<Example> EXAMPLES =
      List.of(
          example("You!", SINGULAR),
          example("Thank you, ladies and gentlemen.", PLURAL),
          example("🎉🎉 café crème on the house, hope you can make it", PLURAL),
          example("mum says you left a scarf here", SINGULAR),
          example(
              "Commissioner, the figures on regional airports that were promised in March have still"
                  + " not reached the committee, and I should like to know when you intend to send them.",
              SINGULAR),
          example("Doors at 8, bring friends, see YOU there", PLURAL),
          example("Colleagues, I ask you to take your seats so that the vote can begin.", PLURAL),
          example("@user7 ha,  you're   kidding\nright?", SINGULAR));

  private Fixtures() {}

  static Path folder(String model) throws IOException {
    return Hub.fromEnvironment().snapshot(model, Progress.SILENT);
  }

  /** The target is the text's first "you". */
  static Example example(String text, Plurality label) {
    int start = text.codePointCount(0, text.toLowerCase(Locale.ROOT).indexOf("you"));
    return new Example(text, "test", text, start, start + 3, label, "you", null, null, "test:1");
  }

  static List<Plurality> labels(List<Example> examples) {
    return examples.stream().map(Example::label).toList();
  }

  static List<Tokens> tokens(Checkpoint checkpoint, List<Example> examples) throws IOException {
    return tokens(checkpoint, Pooling.TARGET, examples);
  }

  static List<Tokens> tokens(Checkpoint checkpoint, Pooling pooling, List<Example> examples)
      throws IOException {
    try (Tokenizer tokenizer = checkpoint.tokenizer(128, pooling)) {
      return tokenizer.encode(examples);
    }
  }
}
