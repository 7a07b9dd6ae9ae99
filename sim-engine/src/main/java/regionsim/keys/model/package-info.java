/**
 * Builds the model of a template's keys without generating them; start at {@link
 * regionsim.keys.model.KeyModel}. Each name in a template is a random {@code Domain} or a {@code
 * RisingVariable} such as the time. Parts that print rising variables are followed through the run.
 * Parts that print random fields hold their hot values exactly, and the cold rest as a smooth
 * distribution. Each part becomes one level of a key tree, and {@code RowRepeats} says how often a
 * row is written again. A request's lag is how far behind the newest row it reaches, and is 0
 * unless the key has a {@code latest} field. {@code HotSpots} adds what such a tree would average
 * away.
 */
@NullMarked
package regionsim.keys.model;

import org.jspecify.annotations.NullMarked;
