package yall.model;

import ai.djl.ndarray.NDArray;
import java.util.List;
import java.util.stream.Stream;

/** Bias-corrected AdamW with PyTorch's constants, after clipping the gradients' joint norm. */
final class AdamW {
  private static final double BETA_1 = 0.9;
  private static final double BETA_2 = 0.999;
  private static final double EPSILON = 1e-8;

  private final Operators operators;
  private final double clip;
  private final List<Group> groups;

  /** Weights with the same decay, and the running moments of their gradients. */
  private record Group(
      double decay,
      List<NDArray> masters,
      List<NDArray> workings,
      List<NDArray> means,
      List<NDArray> variances) {}

  AdamW(List<Weight> weights, double decay, double clip, Operators operators) {
    this.operators = operators;
    this.clip = clip;
    groups =
        List.of(
            group(decay, weights.stream().filter(Weight::decays), operators),
            group(0, weights.stream().filter(weight -> !weight.decays()), operators));
  }

  /** Takes step number {@code step}, counted from 1, and returns the norm before clipping. */
  float minimize(NDArray loss, double rate, long step) {
    List<NDArray> gradients =
        operators.gradients(
            loss, groups.stream().flatMap(group -> group.workings().stream()).toList());
    float norm = operators.norm(gradients);
    float divisor = clip > 0 ? (float) Math.max(1, (norm + 1e-6) / clip) : 1;
    int start = 0;
    for (Group group : groups) {
      int end = start + group.masters().size();
      operators.adamw(
          group.masters(),
          group.workings(),
          gradients.subList(start, end),
          group.means(),
          group.variances(),
          step,
          divisor,
          rate,
          BETA_1,
          BETA_2,
          group.decay(),
          EPSILON);
      start = end;
    }
    return norm;
  }

  /** The running moments, always in the same order. */
  List<NDArray> moments() {
    return groups.stream()
        .flatMap(group -> Stream.concat(group.means().stream(), group.variances().stream()))
        .toList();
  }

  private static Group group(double decay, Stream<Weight> members, Operators operators) {
    List<Weight> weights = members.toList();
    List<NDArray> masters = weights.stream().map(Weight::trained).toList();
    return new Group(
        decay,
        masters,
        weights.stream().map(Weight::working).toList(),
        masters.stream().map(master -> operators.zeros(master.getShape())).toList(),
        masters.stream().map(master -> operators.zeros(master.getShape())).toList());
  }
}
