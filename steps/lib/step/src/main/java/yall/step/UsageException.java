package yall.step;

/** Wrong usage or configuration: exit status 2. The message gives the cause and the remedy. */
public class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
  }
}
