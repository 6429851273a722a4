package yall.cli.experiment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An experiment with its overrides applied. A step's options are as typed; the step gives them
 * their types and defaults when its task is settled.
 *
 * @param data the data folder to use when none is given
 * @param decontaminate whether training rows that match a dev or test text are removed
 * @param train each training set, as the names of its domains
 * @param evaluate only what the experiment says; the rest may follow a recipe
 */
public record Experiment(
    String name,
    String note,
    Path data,
    List<Domain> domains,
    Map<String, String> split,
    boolean decontaminate,
    List<List<String>> train,
    List<Long> seeds,
    Grid finetune,
    Map<String, String> evaluate,
    List<Download> downloads,
    Resources resources) {

  /** Every input file, once. */
  public List<String> files() {
    return domains.stream().flatMap(domain -> domain.files().stream()).distinct().toList();
  }

  public Optional<Download> download(String file) {
    return downloads.stream().filter(download -> download.files().contains(file)).findFirst();
  }
}
