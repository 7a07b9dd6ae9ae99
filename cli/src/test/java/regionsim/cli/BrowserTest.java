package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every kind of report, each in a frame the size of a laptop's screen. */
class BrowserTest extends Studies {
  private static final List<String> PAGES =
      List.of("run", "compare", "keys", "logs", "check", "sweep", "plan");

  private static final String STALLS =
      """
      name: 订单 <script>console.error(1)</script>
      duration: 4m
      cluster: {servers: 4, hardware: hdd}
      hbase: {hbase.hregion.memstore.flush.size: 2MB, hbase.hstore.blockingStoreFiles: 3}
      tables: {订单: {rowkey: '{time}_{id}<img src=x>'}}
      fields: {id: {sequence: 1}}
      workloads:
        w: {put: 订单, rate: 3000/s, cells: {cf: {size: 2KB}}}
      objectives: [put p99 < 5ms, no write stalls, no failed requests, skew < 2, disk use < 50%]
      variants: {slow: {load: 0.1}, fast: {}}
      """;

  /**
   * Writes a line for each frame: its title, what is wrong with it, and what needs no scrolling.
   */
  private static final String SURVEY =
      """
      <meta charset="utf-8"><link rel="icon" href="data:,">
      <script>
      onload = () => {
        document.body.textContent = [...document.querySelectorAll('iframe')].map(frame => {
          const page = frame.contentDocument;
          const seen = selector => [...page.querySelectorAll(selector)]
              .filter(each => each.getBoundingClientRect().bottom <= 768).length;
          const broken = [...page.images].filter(image => !image.naturalWidth).length;
          const wide = page.documentElement.scrollWidth > 1366;
          return `${frame.name}: broken ${broken}, too wide ${wide}, verdicts ${seen('.verdict')},`
              + ` objectives ${seen('.objective')}, latency ${seen('.first img')};`;
        }).join(' ');
      };
      </script>
      """;

  @Test
  void reportsOpenWithNoConsoleErrorAndNoNetworkRequest() throws Exception {
    Optional<Chromium> found = Chromium.find();
    assumeTrue(found.isPresent(), "no chromium on the PATH, so the reports were not opened");
    Chromium browser = found.orElseThrow();
    assertThatFaultsAreSeen(browser);
    write("run", file(STALLS));
    write("compare", file(STALLS));
    write("keys", file(STALLS), "--regions", 4);
    write("logs", "src/test/resources/logs/blocking-clients.log.gz");
    write("check", "../docs/cluster/recorded.yaml", "../docs/cluster/regionserver.log.gz", "--fit");
    write("sweep", file(SPREAD), "--vary", "cluster.servers=1,2");
    write("plan", file(SPREAD), "--find", "servers");
    String frames =
        PAGES.stream()
            .map(
                name ->
                    "<iframe name="
                        + name
                        + " src="
                        + name
                        + "/report.html width=1366 height=768></iframe>")
            .collect(Collectors.joining());

    Chromium.Visit visit =
        browser.open(Files.writeString(folder.resolve("all.html"), SURVEY + frames));

    assertThat(visit.console()).isEmpty();
    assertThat(visit.requests()).isEmpty();
    PAGES.forEach(
        name -> assertThat(visit.dom()).contains(name + ": broken 0, too wide false, verdicts 1,"));
    assertThat(visit.dom()).contains("objectives 5, latency 1;");
  }

  /** Or a change in the browser's logs would let every page pass. */
  private void assertThatFaultsAreSeen(Chromium browser) throws Exception {
    try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String url = "http://127.0.0.1:" + own.getLocalPort() + "/a.png";
      String page = "<img src='" + url + "'><script>console.error('a fault')</script>";
      Chromium.Visit visit = browser.open(Files.writeString(folder.resolve("faulty.html"), page));
      assertThat(visit.console()).anyMatch(line -> line.contains("a fault"));
      assertThat(visit.requests()).contains(url);
    }
  }

  private void write(String command, Object... arguments) {
    Outcome outcome =
        Outcome.of(
            Stream.concat(
                    Stream.of(command, "--out", folder.resolve(command)), Stream.of(arguments))
                .toArray());
    assertThat(outcome.status()).as(outcome.err()).isLessThan(2);
  }
}
