package regionsim.scenarios.workloads;

import java.util.List;
import regionsim.scenario.Rate;
import regionsim.scenario.Workload;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;

/** Reads {@code load}, which multiplies every workload's rate. */
public final class LoadFactor {
  private static final Quantity<Double> FACTOR = Quantity.number(1e-6, 1e6);

  private final YamlValue load;
  private final double factor;

  public LoadFactor(YamlValue load) {
    this.load = load;
    factor = load.as(FACTOR).orElse(1.0);
  }

  public double factor() {
    return factor;
  }

  public Workload applyTo(Workload workload) {
    if (factor == 1) {
      return workload;
    }
    if (workload.pace() instanceof Workload.Pace.FlatOut) {
      load.note("does not change '" + workload.name() + "', which has no rate and never pauses");
      return workload;
    }
    return new Workload(
        workload.name(),
        workload.writes(),
        workload.reads(),
        scaled(workload.rate()),
        workload.pace(),
        workload.threads(),
        workload.clients(),
        workload.batch(),
        workload.writeBuffer());
  }

  private Rate scaled(Rate rate) {
    if (rate instanceof Rate.Following) {
      return rate;
    }
    if (rate instanceof Rate.Limited limited) {
      return new Rate.Limited(scaled(limited.rate()), limited.requests());
    }
    if (rate instanceof Rate.Shaped shaped) {
      List<Rate.Burst> bursts =
          shaped.bursts().stream()
              .map(b -> new Rate.Burst(b.at(), b.every(), b.length(), b.factor(), times(b.rate())))
              .toList();
      return new Rate.Shaped(
          scaledPoints(shaped.base()), shaped.weekdays(), bursts, shaped.growth());
    }
    return scaledPoints((Rate.Plain) rate);
  }

  private Rate.Plain scaledPoints(Rate.Plain rate) {
    rate.points().forEach(point -> checkLimit(point.rate()));
    return rate.times(factor);
  }

  private double times(double rate) {
    checkLimit(rate);
    return rate * factor;
  }

  private void checkLimit(double rate) {
    if (rate * factor > RateReader.MAX) {
      load.error("takes a rate past the limit of 1000M/s; lower it");
    }
  }
}
