/** What an operator does to the cluster: shell commands, scripts and bulk loads. */
@NullMarked
package regionsim.admin;

import org.jspecify.annotations.NullMarked;
