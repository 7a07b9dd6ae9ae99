/**
 * HBase's configuration keys. Each is declared once, as a {@code Setting} in the class of its
 * topic, with its parser and its default in HBase 2.6. {@code Settings} holds the values in effect.
 */
@NullMarked
package regionsim.settings;

import org.jspecify.annotations.NullMarked;
