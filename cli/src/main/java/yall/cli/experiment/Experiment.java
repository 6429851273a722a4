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
 * @param train each training set, as the names of its domains
 * @param model a folder, or a name on the hub
 * @param finetune the recipe, without the model and the seed
 */
public record Experiment(
    String name,
    String note,
    Path data,
    List<Domain> domains,
    Map<String, String> split,
    List<List<String>> train,
    List<Long> seeds,
    String model,
    Map<String, String> finetune,
    Map<String, String> evaluate,
    List<Download> downloads) {

  /** Every input file, once. */
  public List<String> files() {
    return domains.stream().flatMap(domain -> domain.files().stream()).distinct().toList();
  }

  public Optional<Download> download(String file) {
    return downloads.stream().filter(download -> download.files().contains(file)).findFirst();
  }
}
