package regionsim.imports;

import java.util.List;

/**
 * An imported scenario, and what its reader should know.
 *
 * @param warnings each with its file and line
 * @param guesses what no file gave; each is marked in the YAML too
 */
public record Imported(String yaml, List<String> warnings, List<String> guesses) {}
