package yall.runner.record;

import java.util.Map;
import java.util.Optional;

/** Which of a sweep's models count as its result. The report chooses, and says so in its facts. */
public record Winners(Map<String, String> facts) {

  public static Winners of(Snapshot record) {
    Optional<Journal> report = record.tasks("report").stream().findFirst().flatMap(record::done);
    return new Winners(report.map(Journal::facts).orElse(Map.of()));
  }

  /** Outside a sweep every model counts. In one, none does until the report has chosen. */
  public boolean include(Cell cell) {
    Integer recipe = cell.recipe();
    return recipe == null || recipe.toString().equals(facts.get("winner." + cell.train()));
  }
}
