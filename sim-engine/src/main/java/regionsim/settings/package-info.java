/** HBase's configuration keys: each declared once, with its default and its parser. */
@NullMarked
package regionsim.settings;

import org.jspecify.annotations.NullMarked;
