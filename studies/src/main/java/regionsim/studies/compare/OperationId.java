package regionsim.studies.compare;

import regionsim.result.Operation;
import regionsim.studies.text.Words;

/** What makes an operation the same one in two designs. A read may be named like a write. */
public record OperationId(String name, boolean read) {
  static OperationId of(Operation operation) {
    return new OperationId(operation.name(), operation.work().isPresent());
  }

  public String label() {
    return Words.brief(name, 40);
  }
}
