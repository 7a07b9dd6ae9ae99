package regionsim.studies.compare;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Words;

/** One of the scenarios that are compared, and what happened to it on each seed. */
public record Design(String name, SeedResults runs) {
  public Design(String name, Result result) {
    this(name, SeedResults.of(result));
  }

  /** The run on the first seed. */
  public Result result() {
    return runs.first();
  }

  public String label() {
    return Words.brief(name, 60);
  }

  public Optional<Operation> operation(OperationId id) {
    return result().operations().stream()
        .filter(operation -> OperationId.of(operation).equals(id))
        .findFirst();
  }

  public boolean copes() {
    return RunVerdict.of(runs).copes();
  }

  /** A figure of the design as it was on each seed alone. */
  Sample sample(ToDoubleFunction<Design> figure) {
    return Sample.of(runs.bySeed(), result -> figure.applyAsDouble(new Design(name, result)));
  }

  /** Whether none of an operation's requests failed or piled up, which its latency would omit. */
  boolean serves(Operation operation) {
    return RequestCounts.of(operation.requests()).failed() == 0
        && !RunVerdict.endsWithBacklog(operation.requests(), result());
  }

  public double missedShare() {
    return RequestCounts.missedShare(result());
  }
}
