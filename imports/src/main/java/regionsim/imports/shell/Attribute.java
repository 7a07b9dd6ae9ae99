package regionsim.imports.shell;

import regionsim.scenarios.tree.FilePosition;

/** A value of a descriptor or a properties file, as text, and where it was given. */
public record Attribute(String text, FilePosition place) {}
