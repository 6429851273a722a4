package yall.runner.record;

import java.util.List;

/** Names the checkpoint that a fine-tuning starts from. */
public final class Pretrained {
  private Pretrained() {}

  /** {@code name@commit} if one of {@code tasks} fetches it, and else the user's folder. */
  public static String of(Task finetune, List<Task> tasks) {
    Input model =
        finetune.inputs().stream()
            .filter(i -> i.option().equals("model"))
            .findFirst()
            .orElseThrow();
    return tasks.stream()
        .filter(fetch -> fetch.name().equals(model.task()))
        .findFirst()
        .map(fetch -> fetch.options().get("model"))
        .orElse(model.path());
  }
}
