package yall.europarl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import yall.corpus.Workers;

/** Gives pairs to the miner a batch at a time, on several threads, while more are read. */
final class Mining implements AutoCloseable {
  static final int BATCH_CHARS = 128 << 10;

  private record Waiting(Pair pair, boolean aligned) {}

  private final Miner miner;
  private final Harvest harvest = new Harvest();
  private final Workers<Harvest> workers;
  private final List<Waiting> waiting = new ArrayList<>();
  private long chars;

  Mining(Miner miner, int threads) {
    this.miner = miner;
    this.workers = new Workers<>(threads, harvest::addAll);
  }

  void drop(Drop reason) {
    harvest.drop(reason);
  }

  void add(Pair pair, boolean aligned) throws IOException {
    waiting.add(new Waiting(pair, aligned));
    chars += pair.source().length() + pair.english().length() + pair.foreign().length();
    if (chars >= BATCH_CHARS) {
      flush();
    }
  }

  /** What all the pairs gave, in their order. */
  Harvest finish() throws IOException {
    flush();
    workers.finish();
    return harvest;
  }

  private void flush() throws IOException {
    List<Waiting> batch = List.copyOf(waiting);
    workers.add(chars, () -> mine(batch));
    waiting.clear();
    chars = 0;
  }

  private Harvest mine(List<Waiting> batch) {
    Harvest found = new Harvest();
    for (Waiting each : batch) {
      miner.mine(each.pair(), each.aligned(), found);
    }
    return found;
  }

  @Override
  public void close() {
    workers.close();
  }
}
