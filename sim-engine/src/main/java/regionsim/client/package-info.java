/** HBase's clients: when requests are due, who sends them, and how refused ones come back. */
@NullMarked
package regionsim.client;

import org.jspecify.annotations.NullMarked;
