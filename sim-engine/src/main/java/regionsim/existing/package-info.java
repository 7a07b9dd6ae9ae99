/** What a table holds at an age: its regions, files and MemStores, or only its size. */
@NullMarked
package regionsim.existing;

import org.jspecify.annotations.NullMarked;
