package regionsim.observe;

import regionsim.result.Blame;

/** What is to blame for a delay, and since when. */
public record Origin(Blame blame, double since) {}
