package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CoresTest {
  private static final List<Integer> JOBS = IntStream.range(0, 1000).boxed().toList();

  private final Cores cores = new Cores(Compute.of(Device.CPU, Precision.FP32));

  @AfterEach
  void close() {
    cores.close();
  }

  @Test
  void resultsComeInTheJobsOrderOnTheCallingThread() {
    Thread caller = Thread.currentThread();
    List<Integer> results = new ArrayList<>();
    cores.run(
        JOBS,
        job -> -job,
        (job, result) -> {
          assertThat(Thread.currentThread()).isSameAs(caller);
          results.add(-result);
        });
    assertThat(results).isEqualTo(JOBS);
  }

  @Test
  void aFailureIsThrownAsItIsOnceNoJobIsRunning() {
    RuntimeException failure = new IllegalArgumentException();
    AtomicInteger started = new AtomicInteger();
    AtomicInteger ended = new AtomicInteger();
    assertThatThrownBy(
            () ->
                cores.run(
                    JOBS,
                    job -> {
                      if (job == 3) {
                        throw failure;
                      }
                      started.incrementAndGet();
                      LockSupport.parkNanos(20_000_000);
                      return ended.incrementAndGet();
                    },
                    (job, result) -> {}))
        .isSameAs(failure);
    assertThat(ended.get()).isEqualTo(started.get()).isLessThan(JOBS.size() - 1);
  }
}
