package yall.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import yall.audit.JudgedSheet.Judgement;
import yall.stats.Interval;

/**
 * How often a judge agreed with one class of one domain.
 *
 * @param unclear how many the judge could not decide; they count against the label
 * @param low the lower end of the 95% Wilson interval around {@code share}
 */
record Quality(
    String domain,
    String label,
    long judged,
    long agreed,
    long unclear,
    double share,
    double low,
    double high) {

  static final String FILE = "quality.json";

  static List<Quality> of(List<Judgement> judgements) {
    Map<Stratum, List<Judgement>> strata =
        judgements.stream()
            .collect(
                Collectors.groupingBy(
                    judgement -> Stratum.of(judgement.example()),
                    () -> new TreeMap<>(Stratum.ORDER),
                    Collectors.toList()));
    List<Quality> qualities = new ArrayList<>();
    strata.forEach((stratum, own) -> qualities.add(of(stratum, own)));
    return qualities;
  }

  private static Quality of(Stratum stratum, List<Judgement> judgements) {
    int n = judgements.size();
    long agreed = judgements.stream().filter(one -> one.answer() == stratum.label()).count();
    long unclear = judgements.stream().filter(one -> one.answer() == null).count();
    Interval interval = Interval.of((double) agreed, n);
    return new Quality(
        stratum.domain(),
        stratum.label().label(),
        n,
        agreed,
        unclear,
        interval.share(),
        interval.low(),
        interval.high());
  }
}
