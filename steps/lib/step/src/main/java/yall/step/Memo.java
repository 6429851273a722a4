package yall.step;

import java.util.Optional;

/**
 * Costly intermediate results that tasks of one step leave for each other. It may forget anything
 * at any time, so it changes how long a task takes and never its output. Any thread may call it.
 */
public interface Memo {

  /** What was kept under this key, which names all that decides it except the step's code. */
  Optional<byte[]> find(String key);

  void keep(String key, byte[] value);
}
