/**
 * Works out the values in the small part of Ruby that schema scripts use. Nothing here can reach a
 * file, a process or a Java class, and all work is counted against a limit.
 */
@NullMarked
package regionsim.imports.ruby;

import org.jspecify.annotations.NullMarked;
