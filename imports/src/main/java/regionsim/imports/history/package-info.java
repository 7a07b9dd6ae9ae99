/** What a real cluster did, as far as its logs tell. Times are seconds, and sizes bytes. */
@NullMarked
package regionsim.imports.history;

import org.jspecify.annotations.NullMarked;
