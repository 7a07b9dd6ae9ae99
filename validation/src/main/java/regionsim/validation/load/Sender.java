package regionsim.validation.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.AsyncTable;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Increment;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Operation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.RetriesExhaustedWithDetailsException;
import org.apache.hadoop.hbase.client.Row;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;

/** One of the ways in which HBase's client sends requests. */
interface Sender {
  /** Sends the requests together, and returns how each one ends. */
  List<? extends CompletableFuture<?>> send(List<Operation> requests);

  /** A call that returns when its requests have ended. */
  interface Call {
    void run() throws IOException, InterruptedException;
  }

  static Sender independent(AsyncTable<?> table) {
    return requests -> {
      if (requests.size() > 1) {
        return table.batch(all(requests, Row.class));
      }
      Operation only = requests.get(0);
      return List.of(
          only instanceof Put put
              ? table.put(put)
              : only instanceof Delete delete
                  ? table.delete(delete)
                  : only instanceof Increment increment
                      ? table.increment(increment)
                      : only instanceof Get get ? table.get(get) : table.scanAll((Scan) only));
    };
  }

  static Sender blocking(Table table) {
    return requests ->
        await(
            requests,
            () -> {
              Operation first = requests.get(0);
              if (requests.size() > 1) {
                table.batch(all(requests, Row.class), new Object[requests.size()]);
              } else if (first instanceof Put put) {
                table.put(put);
              } else if (first instanceof Delete delete) {
                table.delete(delete);
              } else if (first instanceof Increment increment) {
                table.increment(increment);
              } else if (first instanceof Get get) {
                table.get(get);
              } else {
                try (ResultScanner scanner = table.getScanner((Scan) first)) {
                  scanner.forEach(row -> {});
                }
              }
            });
  }

  /** A sender of batches that overfill the write buffer, so that the mutator sends and waits. */
  static Sender buffered(BufferedMutator mutator) {
    return requests ->
        await(
            requests,
            () -> {
              mutator.mutate(all(requests, Mutation.class));
              mutator.flush();
            });
  }

  private static List<CompletableFuture<Operation>> await(List<Operation> requests, Call call) {
    try {
      call.run();
      return requests.stream().map(CompletableFuture::completedFuture).toList();
    } catch (RetriesExhaustedWithDetailsException some) {
      Set<Object> failed = Collections.newSetFromMap(new IdentityHashMap<>());
      IntStream.range(0, some.getNumExceptions()).mapToObj(some::getRow).forEach(failed::add);
      return requests.stream()
          .map(
              request ->
                  failed.contains(request)
                      ? CompletableFuture.<Operation>failedFuture(some)
                      : CompletableFuture.completedFuture(request))
          .toList();
    } catch (IOException | UncheckedIOException | InterruptedException all) {
      return Collections.nCopies(requests.size(), CompletableFuture.failedFuture(all));
    }
  }

  private static <T> List<T> all(List<Operation> requests, Class<T> type) {
    return requests.stream().map(type::cast).toList();
  }
}
