/** Writes YAML with comments, which YAML libraries cannot lay out as a person would. */
@NullMarked
package regionsim.imports.yaml;

import org.jspecify.annotations.NullMarked;
