package regionsim.imports;

import java.util.Optional;
import regionsim.imports.config.Deployment;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.logs.RegionServerLogs.Survey;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.ycsb.YcsbWorkload;
import regionsim.scenarios.tree.Node;

/** What all the files have said, each kind by itself. */
record ClusterFiles(
    Optional<Node> site,
    ShellFiles shell,
    DumpedCluster dumps,
    Deployment deployment,
    boolean hasEnv,
    Optional<Survey> logs,
    Optional<YcsbWorkload> ycsb) {}
