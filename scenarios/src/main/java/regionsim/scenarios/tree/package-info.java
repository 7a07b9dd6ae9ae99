/** Input files, YAML as a tree that remembers its lines, and the problems found in them. */
@NullMarked
package regionsim.scenarios.tree;

import org.jspecify.annotations.NullMarked;
