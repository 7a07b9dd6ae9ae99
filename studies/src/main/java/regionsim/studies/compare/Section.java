package regionsim.studies.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.Sample;

/**
 * The rows of the table about one subject.
 *
 * @param operation empty for a section about the whole cluster
 * @param kinds how each design serves a read, or why it flushes; empty for any other subject
 */
public record Section(
    String title,
    Optional<OperationId> operation,
    Optional<CategoryRow> kinds,
    List<ComparisonRow> rows) {
  static List<Section> of(List<Design> designs, List<OperationId> operations) {
    List<Section> sections = new ArrayList<>();
    sections.add(whole("Load", Optional.empty(), Measures.LOAD, designs, design -> true));
    operations.forEach(operation -> sections.add(of(operation, designs)));
    sections.add(
        whole(
            "Storage",
            Optional.empty(),
            Measures.STORAGE,
            designs,
            design -> RunVerdict.ofWrites(design.result()).copes()));
    sections.add(
        whole(
            "Flushes",
            Optional.of(CategoryRow.flushCauses(designs)),
            Measures.FLUSHES,
            designs,
            design -> true));
    return sections;
  }

  /** A row's name outside its table, such as {@code put p99}. */
  public String label(ComparisonRow row) {
    return (operation.isPresent() ? title + " " : "") + row.measure().label();
  }

  private static Section whole(
      String title,
      Optional<CategoryRow> kinds,
      List<Measure<Result>> measures,
      List<Design> designs,
      Predicate<Design> counts) {
    return new Section(
        title,
        Optional.empty(),
        kinds,
        rows(
            measures,
            designs,
            design -> Optional.of(design.result()),
            i -> counts.test(designs.get(i))));
  }

  private static Section of(OperationId id, List<Design> designs) {
    List<Optional<Operation>> each = designs.stream().map(design -> design.operation(id)).toList();
    IntPredicate served = i -> each.get(i).filter(designs.get(i)::serves).isPresent();
    List<ComparisonRow> rows =
        rows(Measures.REQUESTS, designs, design -> design.operation(id), served);
    if (id.read()) {
      rows.addAll(rows(Measures.READ_WORK, designs, design -> design.operation(id), served));
    }
    return new Section(
        id.label(),
        Optional.of(id),
        id.read() ? Optional.of(CategoryRow.paths(each)) : Optional.empty(),
        rows);
  }

  private static <T> List<ComparisonRow> rows(
      List<Measure<T>> measures,
      List<Design> designs,
      Function<Design, Optional<T>> subject,
      IntPredicate counts) {
    List<ComparisonRow> rows = new ArrayList<>();
    for (Measure<T> measure : measures) {
      ToDoubleFunction<Design> value =
          design -> subject.apply(design).map(measure.value()::applyAsDouble).orElse(Double.NaN);
      List<Sample> samples = designs.stream().map(design -> design.sample(value)).toList();
      List<Integer> rivals =
          IntStream.range(0, samples.size())
              .filter(i -> counts.test(i) && !Double.isNaN(samples.get(i).mean()))
              .boxed()
              .toList();
      rows.add(new ComparisonRow(measure, samples, rivals));
    }
    return rows;
  }
}
