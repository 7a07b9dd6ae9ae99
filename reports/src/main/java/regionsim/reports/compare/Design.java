package regionsim.reports.compare;

import java.util.Optional;
import regionsim.reports.findings.RequestCounts;
import regionsim.reports.findings.Verdict;
import regionsim.reports.text.Names;
import regionsim.result.Operation;
import regionsim.result.Result;

/** One of the scenarios that are compared, and what happened to it. */
public record Design(String name, Result result) {
  public String label() {
    return Names.brief(name, 60);
  }

  public Optional<Operation> operation(OperationId id) {
    return result.operations().stream()
        .filter(operation -> OperationId.of(operation).equals(id))
        .findFirst();
  }

  public String headline() {
    return Verdict.of(result).headline(result.scenario());
  }

  boolean copes() {
    return Verdict.of(result).copes();
  }

  /** Whether none of its requests failed or piled up; otherwise its latency leaves those out. */
  boolean serves(Operation operation) {
    return RequestCounts.of(operation.requests()).failed() == 0
        && !Verdict.endsWithBacklog(operation.requests(), result);
  }

  /** The share of requests that failed or were slow, as a mean over its operations. */
  double missedShare() {
    return result.operations().stream()
        .map(Operation::requests)
        .filter(requests -> requests.offered() > 0)
        .mapToDouble(
            requests ->
                Math.min(
                    1,
                    Math.max(requests.slow(), requests.failed() + requests.waiting())
                        / requests.offered()))
        .average()
        .orElse(0);
  }
}
