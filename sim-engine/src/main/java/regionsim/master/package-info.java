/** The master: which servers and regions exist, and where each region is. */
@NullMarked
package regionsim.master;

import org.jspecify.annotations.NullMarked;
