package yall.runner.mlflow;

import java.io.IOException;

/** The server is up, but will not take one thing. Other things are still worth sending. */
final class Refusal extends IOException {
  private final String code;

  /** The code is MLflow's {@code error_code}, or empty. */
  Refusal(String code, String message) {
    super(message);
    this.code = code;
  }

  boolean isMissing() {
    return code.equals("RESOURCE_DOES_NOT_EXIST");
  }

  boolean isTaken() {
    return code.equals("RESOURCE_ALREADY_EXISTS");
  }

  /** MLflow has no code of its own for a run or an experiment that someone has deleted. */
  boolean isDeleted() {
    return String.valueOf(getMessage()).contains("must be in the 'active' state");
  }
}
