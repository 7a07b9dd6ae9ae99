/** What reads cost, worked out at intervals from the store files and block caches. */
@NullMarked
package regionsim.readpath;

import org.jspecify.annotations.NullMarked;
