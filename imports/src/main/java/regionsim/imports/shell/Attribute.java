package regionsim.imports.shell;

import regionsim.scenarios.tree.FilePosition;

/** One value of a table's or a family's descriptor, as text. */
public record Attribute(String text, FilePosition place) {}
