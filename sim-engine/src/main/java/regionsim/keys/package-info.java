/**
 * Rowkeys, key ranges, and how a workload's requests fall on them. A run never generates its keys.
 * Instead a {@code KeyScheme} (a template or a trace) gives a {@code KeySource}, and each region
 * asks that for its {@code RangeKeys}: its share of the requests, its distinct rows and its
 * quantiles. Time is counted in ordinals, which number a workload's requests from 0.
 */
@NullMarked
package regionsim.keys;

import org.jspecify.annotations.NullMarked;
