/**
 * The requests that reach one server: what it accepts, queues and refuses, and how long each takes.
 */
@NullMarked
package regionsim.ipc;

import org.jspecify.annotations.NullMarked;
