package regionsim.validation.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import regionsim.Simulation;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.scenario.Workload;
import regionsim.studies.text.Words;

/** What the model says of a case, in the form of a run's summary. */
public final class LabPrediction {
  private LabPrediction() {}

  /** Simulates each phase by itself, with what comes before it as the warm-up. */
  public static JsonNode of(LabCase labCase, LabMachine machine) {
    ObjectNode summary = JsonNodeFactory.instance.objectNode();
    ObjectNode workloads = summary.putObject("workloads");
    labCase
        .phases()
        .forEach(
            (name, phase) -> {
              List<String> overrides = new ArrayList<>(machine.overrides(labCase));
              overrides.add("warm_up=" + phase.from() + "s");
              overrides.add("duration=" + phase.to() + "s");
              Result result =
                  Simulation.withoutEvents(labCase.file().read(overrides).scenario(), done -> {});
              for (Workload workload : result.scenario().workloads()) {
                for (Operation operation : result.operations()) {
                  if (operation.name().equals(operationOf(workload)) && !LabCase.isIdle(workload)) {
                    ObjectNode phases =
                        workloads.has(workload.name())
                            ? (ObjectNode) workloads.get(workload.name())
                            : workloads.putObject(workload.name());
                    figures(operation, phase, phases.putObject(name));
                  }
                }
              }
            });
    return summary;
  }

  /** The name under which the model reports the workload. It sums the writes of one kind. */
  private static String operationOf(Workload workload) {
    return workload.reads().isEmpty()
        ? Words.of(workload.writes().get(0).kind())
        : workload.reads().get(0).name();
  }

  private static void figures(Operation operation, LabCase.Phase phase, ObjectNode figures) {
    figures
        .put("per_s", rounded(operation.requests().done() / (phase.to() - phase.from())))
        .put("p50", rounded(1000 * operation.latency().p50()))
        .put("p99", rounded(1000 * operation.latency().p99()))
        .put("p999", rounded(1000 * operation.latency().p999()))
        .put("max", rounded(1000 * operation.latency().max()));
  }

  /** A latency is NaN if no request ended, and counts as 0, as it does in a recording. */
  private static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(Double.isNaN(value) ? 0 : value).setScale(3, RoundingMode.HALF_UP);
  }
}
