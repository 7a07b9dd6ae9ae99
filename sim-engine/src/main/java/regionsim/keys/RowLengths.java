package regionsim.keys;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.model.RequestValues;
import regionsim.keys.space.StepFunction;
import regionsim.keys.template.Filter;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;

/** How long a template's keys are as the run goes on: an unpadded number gains digits. */
final class RowLengths {
  /** The mean length of all that does not grow. */
  private final double steady;

  private final List<StepFunction> growing = new ArrayList<>();

  /** {@code firstDay} is the mean length of the first day's keys. */
  RowLengths(ParsedTemplate layout, RequestValues requests, double firstDay) {
    double rest = firstDay;
    for (Part part : layout.parts()) {
      if (part.source() instanceof PartSource.Named
          && requests.risingIn(part) > 0
          && !part.chain().has(filter -> filter.hashes() || filter.kind() == Filter.Kind.WRAP)) {
        growing.add(requests.widths(part));
        rest -= requests.opening().meanWidth(part);
      }
    }
    steady = rest;
  }

  /** The mean length of the keys that some requests put in a range. */
  double in(Span span, RangeKeys range) {
    double length = steady;
    for (StepFunction widths : growing) {
      length += mean(widths, span, range);
    }
    return length;
  }

  private static double mean(StepFunction widths, Span span, RangeKeys range) {
    if (widths.nextChange(span.from()) >= span.to()) {
      return widths.at(span.from());
    }
    double all = 0;
    double sum = 0;
    for (double from = span.from(); from < span.to(); from = widths.nextChange(from)) {
      double requests =
          range.requests(new Span(from, Math.min(span.to(), widths.nextChange(from))));
      all += requests;
      sum += requests * widths.at(from);
    }
    return all > 0 ? sum / all : widths.at(span.to());
  }
}
