/**
 * The rowkey template language: reading it and rendering keys. Bytes are held as strings of one
 * char per byte (ISO 8859-1), which sort as HBase sorts rows.
 */
@NullMarked
package regionsim.keys.template;

import org.jspecify.annotations.NullMarked;
