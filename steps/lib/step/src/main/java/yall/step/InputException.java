package yall.step;

/** Bad input data: exit status 3. The message gives the file and line, the cause and the remedy. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
