package yall.cli;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.runner.GarbageCollector;
import yall.runner.GarbageCollector.Item;
import yall.runner.GarbageCollector.Policy;
import yall.runner.store.LocalStore;
import yall.step.UsageException;

/** {@code yall gc}: frees space in the store. */
@Command(
    name = "gc",
    description = {
      "Free the space of what no run refers to. Safe while other runs are going.",
      "Runs and their outputs stay, unless you remove them with --remove or --older-than."
    },
    footer = {"%nExample:", "  yall gc --older-than 30 --dry-run"})
final class GcCommand extends HelpOption implements Callable<Integer> {
  @Option(
      names = "--remove",
      paramLabel = "RUN",
      arity = "1..*",
      description = "Remove these runs.")
  private Set<String> runs = new TreeSet<>();

  @Option(
      names = "--older-than",
      paramLabel = "DAYS",
      description = "Remove the runs that ended more than DAYS ago.")
  private @Nullable Integer days;

  @Option(
      names = "--unfinished",
      description = "Also free interrupted training that a run could go on from.")
  private boolean unfinished;

  @Option(names = "--dry-run", description = "Say what would be freed, and free nothing.")
  private boolean dryRun;

  @Override
  public Integer call() throws IOException {
    if (days != null && days < 0) {
      throw new UsageException("--older-than takes a number of days from 0.");
    }
    LocalStore store = LocalStore.inspect(Installation.home());
    if (!store.exists()) {
      throw new UsageException(
          "There is no store in " + Installation.home() + ". Check YALL_HOME.");
    }
    long endedBefore = days == null ? 0 : Instant.now().minus(Duration.ofDays(days)).toEpochMilli();
    List<Item> items =
        GarbageCollector.collect(store, new Policy(runs, endedBefore, unfinished), dryRun);
    Columns.print(
        items.stream().map(item -> List.of(size(item.bytes()), item.name(), why(item))).toList());
    String total = size(items.stream().mapToLong(Item::bytes).sum());
    System.out.println(
        (dryRun ? "Would free " : "Freed ") + total + " in " + Installation.home() + ".");
    if (runs.isEmpty() && days == null) {
      System.out.println(
          "Every run was kept with its outputs; --older-than and --remove free more.");
    }
    return 0;
  }

  private static String why(Item item) {
    return switch (item.kind()) {
      case RUN -> "a run's record";
      case OUTPUT -> "an output that no kept run refers to";
      case UNFINISHED -> "interrupted training";
      case DRAFT -> "left by a killed task";
      case MEMO -> "the frozen layers' vectors, which only save time";
      case SCRATCH -> "left by a rerun";
    };
  }

  private static String size(long bytes) {
    return String.format(Locale.ROOT, "%,.1f MB", bytes / 1e6);
  }
}
