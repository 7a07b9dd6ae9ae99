/** What a process of the cluster is given and cannot change: its configuration and its time. */
@NullMarked
package regionsim.env;

import org.jspecify.annotations.NullMarked;
