package regionsim.imports;

import regionsim.imports.config.Deployment;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.scenarios.tree.Node;
import java.util.Optional;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.ycsb.YcsbWorkload;
import regionsim.imports.logs.RegionServerLogs.Survey;

/** What all the files have said, each kind by itself. */
record ClusterFiles(
    Optional<Node> site,
    ShellFiles shell,
    DumpedCluster dumps,
    Deployment deployment, boolean hasEnv,
    Optional<Survey> logs,
    Optional<YcsbWorkload> ycsb) {}
