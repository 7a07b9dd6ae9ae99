/**
 * YAML as a tree that remembers its lines, the overlays laid on it, and the problems found in it.
 */
@NullMarked
package regionsim.scenarios.tree;

import org.jspecify.annotations.NullMarked;
