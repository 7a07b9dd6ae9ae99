package regionsim.reports.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import regionsim.reports.findings.Reads;
import regionsim.reports.findings.Verdict;
import regionsim.result.Operation;
import regionsim.result.Result;

/**
 * The rows of the table about one subject.
 *
 * @param operation empty for a section about the whole cluster
 * @param paths how each design serves a read; none for any other subject
 */
public record Section(
    String title, Optional<OperationId> operation, List<String> paths, List<Row> rows) {
  static List<Section> of(List<Design> designs, List<OperationId> operations) {
    List<Section> sections = new ArrayList<>();
    sections.add(whole("Load", Measures.LOAD, designs, design -> true));
    operations.forEach(operation -> sections.add(of(operation, designs)));
    sections.add(
        whole(
            "Storage",
            Measures.STORAGE,
            designs,
            design -> Verdict.ofWrites(design.result()).copes()));
    return sections;
  }

  private static Section whole(
      String title,
      List<Measure<Result>> measures,
      List<Design> designs,
      Predicate<Design> counts) {
    List<Optional<Result>> results =
        designs.stream().map(design -> Optional.of(design.result())).toList();
    return new Section(
        title,
        Optional.empty(),
        List.of(),
        rows(measures, results, i -> counts.test(designs.get(i))));
  }

  private static Section of(OperationId id, List<Design> designs) {
    List<Optional<Operation>> each = designs.stream().map(design -> design.operation(id)).toList();
    IntPredicate served = i -> each.get(i).filter(designs.get(i)::serves).isPresent();
    List<Row> rows = rows(Measures.REQUESTS, each, served);
    List<String> paths = new ArrayList<>();
    if (id.read()) {
      rows.addAll(rows(Measures.READ_WORK, each, served));
      each.forEach(read -> paths.add(read.flatMap(Operation::work).map(Reads::path).orElse("-")));
    }
    return new Section(id.label(), Optional.of(id), paths, rows);
  }

  private static <T> List<Row> rows(
      List<Measure<T>> measures, List<Optional<T>> subjects, IntPredicate counts) {
    List<Row> rows = new ArrayList<>();
    for (Measure<T> measure : measures) {
      List<Double> values =
          subjects.stream()
              .map(subject -> subject.map(measure.value()::applyAsDouble).orElse(Double.NaN))
              .toList();
      List<Integer> rivals =
          IntStream.range(0, values.size())
              .filter(i -> counts.test(i) && !values.get(i).isNaN())
              .boxed()
              .toList();
      rows.add(new Row(measure, values, rivals));
    }
    return rows;
  }
}
