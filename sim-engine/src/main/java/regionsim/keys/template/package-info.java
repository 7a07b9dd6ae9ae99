/**
 * The rowkey template language. {@code TemplateParser} reads a template into parts, each a source
 * and a chain of filters, which render a request's key. Each filter also tells the key model its
 * segments: the runs of inputs over which its output only rises or only falls. Bytes are held as
 * strings of one char per byte (ISO 8859-1), which sort as HBase sorts rows.
 */
@NullMarked
package regionsim.keys.template;

import org.jspecify.annotations.NullMarked;
