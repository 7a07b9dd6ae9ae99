package regionsim.keys;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import regionsim.keys.rows.RowModel;
import regionsim.numeric.Bisection;

/** The keys of a template whose fields gain values: for each stage, a model without growth. */
final class GrowingSource implements KeySource {
  /** Padded keys have one length, which sums of shares give only to within this. */
  private static final double SAME_LENGTH = 1e-6;

  final List<GrowthStage> stages;

  private final IntFunction<TemplateSource> modelAt;
  private final @Nullable TemplateSource[] models;

  /** {@code modelAt} gives the keys if the fields stayed as they are in a stage. */
  GrowingSource(List<GrowthStage> stages, IntFunction<TemplateSource> modelAt) {
    this.stages = stages;
    this.modelAt = modelAt;
    models = new TemplateSource[stages.size()];
  }

  @Override
  public KeySource forAnotherRun() {
    return new GrowingSource(stages, stage -> model(stage).forAnotherRun());
  }

  @Override
  public boolean moves() {
    return stages.size() > 1 || atZero().moves();
  }

  @Override
  public boolean turns() {
    return atZero().turns();
  }

  @Override
  public KeySource following(double burst) {
    return turns()
        ? new GrowingSource(stages, stage -> modelAt.apply(stage).following(burst))
        : this;
  }

  @Override
  public boolean cannotFollow(double burst) {
    return atZero().cannotFollow(burst);
  }

  @Override
  public KeySource asAt(double ordinal) {
    return model(stageOf(ordinal));
  }

  @Override
  public double meanLength() {
    return atZero().meanLength();
  }

  @Override
  public double rowLength() {
    return atZero().rowLength();
  }

  @Override
  public double rowLength(Span span, RangeKeys range) {
    int first = stageOf(span.from());
    int last = stageOf(Math.max(span.from(), span.to() - 1));
    if (Math.abs(model(last).rowLength() - model(first).rowLength()) < SAME_LENGTH) {
      return model(last).rowLength(span, range);
    }
    double all = 0;
    double sum = 0;
    for (int stage = first; stage <= last; stage++) {
      Span part =
          new Span(
              Math.max(span.from(), stages.get(stage).from()), Math.min(span.to(), end(stage)));
      double requests = range.requests(part);
      all += requests;
      sum += requests * model(stage).rowLength(part, range);
    }
    return all > 0 ? sum / all : model(last).rowLength();
  }

  @Override
  public RowModel rows() {
    return atZero().rows();
  }

  @Override
  public RangeKeys in(KeyRange range) {
    return stages.size() == 1 ? model(0).in(range) : new GrowingRange(this, range);
  }

  int stageOf(double ordinal) {
    return Bisection.floor(stages.size(), i -> stages.get(i).from(), ordinal);
  }

  /** The first ordinal after a stage. */
  double end(int stage) {
    return stage + 1 < stages.size() ? stages.get(stage + 1).from() : Double.POSITIVE_INFINITY;
  }

  synchronized TemplateSource model(int stage) {
    TemplateSource model = models[stage];
    if (model == null) {
      model = modelAt.apply(stage);
      models[stage] = model;
    }
    return model;
  }

  private TemplateSource atZero() {
    return model(Bisection.floor(stages.size(), i -> stages.get(i).seconds(), 0));
  }
}
