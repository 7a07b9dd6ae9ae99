package regionsim.studies.objectives;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.result.Reading;
import regionsim.result.Result;
import regionsim.result.Upkeep;
import regionsim.scenario.Objective;
import regionsim.scenario.Subject;

/** One objective, and how a run fared against it. */
public record Check(Objective objective, Reading reading) {
  /** A run goes on past full disks, where HBase would stop, so no objective holds beyond them. */
  private static final Objective DISKS_DO_NOT_FILL =
      new Objective(
          "disk use < 100% (implied)", Objective.Figure.DISK_SHARE, new Subject("", ""), 1, false);

  /**
   * Checks each objective in the scenario's order. Disks that filled add a missed one, unless an
   * objective on disk use is already missed.
   */
  public static List<Check> of(Result result) {
    List<Check> checks = new ArrayList<>();
    result.scenario().objectives().forEach(objective -> checks.add(of(result, objective)));
    if (!checks.isEmpty()
        && result.upkeep().disk().fullAt().isPresent()
        && checks.stream()
            .allMatch(
                check -> check.met() || check.objective.metric() != Objective.Figure.DISK_SHARE)) {
      checks.add(of(result, DISKS_DO_NOT_FILL));
    }
    return checks;
  }

  /** Checks one of the scenario's objectives, or the implied one that the disks do not fill. */
  public static Check of(Result result, Objective objective) {
    int index = result.scenario().objectives().indexOf(objective);
    if (index >= 0) {
      return new Check(objective, result.summary().readings().get(index));
    }
    Upkeep.DiskSpace disk = result.upkeep().disk();
    double share = disk.peak() / disk.capacity();
    // The capacity is that at the end, which servers that joined or left have changed.
    double value =
        disk.fullAt().isPresent() ? Math.max(1, share) : Math.min(Math.nextDown(1.0), share);
    return new Check(objective, new Reading(value, disk.fullAt(), Optional.empty()));
  }

  /** Whether a run meets all its objectives, as one without any does. */
  public static boolean allMet(Result result) {
    return of(result).stream().allMatch(Check::met);
  }

  public double measured() {
    return reading.value();
  }

  public double limit() {
    return objective.limit();
  }

  public boolean met() {
    return objective.isMetBy(measured());
  }

  /**
   * The share of the limit that is to spare, negative beyond it: 0.25 at three quarters of the
   * limit, and -1 at twice it. A limit of 0 has a margin of 0 or minus infinity.
   */
  public double margin() {
    return measured() == limit() ? 0 : 1 - measured() / limit();
  }
}
