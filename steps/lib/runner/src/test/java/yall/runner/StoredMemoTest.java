package yall.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.runner.store.LocalStore;
import yall.step.Memo;
import yall.step.Sha256;

class StoredMemoTest {
  private static final byte[] VALUE = {1, 2, 3, 4, 5, 6};
  private static final long ROOMY = 1000;

  @TempDir Path folder;
  private LocalStore store;

  @BeforeEach
  void open() throws IOException {
    store = LocalStore.open(folder);
  }

  @Test
  void aLaterTaskFindsOnlyWhatTheSameCodeKept() throws IOException {
    memo("code", ROOMY, 0).keep("../any text", VALUE);

    assertThat(memo("code", ROOMY, 0).find("../any text")).contains(VALUE);
    assertThat(memo("code", ROOMY, 0).find("another")).isEmpty();
    assertThat(memo("changed", ROOMY, 0).find("../any text")).isEmpty();
  }

  @Test
  void aChangedOrShortenedFileIsNotBelieved() throws IOException {
    Memo memo = memo("code", ROOMY, 0);
    memo.keep("a", VALUE);
    byte[] whole = Files.readAllBytes(file("a"));
    for (int i = 0; i < whole.length; i++) {
      byte[] changed = whole.clone();
      changed[i] ^= 1;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, i))) {
        Files.write(file("a"), damaged);
        assertThat(memo.find("a")).isEmpty();
      }
    }
    memo.keep("a", VALUE);
    assertThat(memo.find("a")).contains(VALUE);
  }

  @Test
  void pastItsSizeItForgetsWhatWasUsedLongestAgo() throws IOException {
    Memo memo = memo("code", ROOMY, 0);
    List<String> keys = List.of("a", "b", "c");
    for (String key : keys) {
      memo.keep(key, VALUE);
      Files.setLastModifiedTime(file(key), FileTime.fromMillis(1000L * keys.indexOf(key)));
    }
    memo.find("a");

    Memo smaller = memo("code", 2 * Files.size(file("a")), 0);

    assertThat(keys).filteredOn(key -> smaller.find(key).isPresent()).containsExactly("a", "c");
  }

  @Test
  void aTightDiskKeepsNothing() throws IOException {
    Memo memo = memo("code", ROOMY, Long.MAX_VALUE);
    memo.keep("a", VALUE);
    assertThat(memo.find("a")).isEmpty();
  }

  @Test
  void aFolderThatCannotBeWrittenFailsNoTask() throws IOException {
    Files.createFile(folder.resolve(StoredMemo.AREA));
    Memo memo = memo("code", ROOMY, 0);
    memo.keep("a", VALUE);
    assertThat(memo.find("a")).isEmpty();
  }

  private Memo memo(String code, long maxBytes, long leaveFreeBytes) throws IOException {
    return new StoredMemo(
        store, new Key("step", code, Map.of(), List.of()), maxBytes, leaveFreeBytes);
  }

  private Path file(String key) {
    return folder.resolve("memo/step/code/" + Sha256.of(key));
  }
}
