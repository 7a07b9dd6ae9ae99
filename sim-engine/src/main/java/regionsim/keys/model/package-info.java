/**
 * From a template and its fields to the key space: what is held exactly, what moves, what repeats.
 */
@NullMarked
package regionsim.keys.model;

import org.jspecify.annotations.NullMarked;
