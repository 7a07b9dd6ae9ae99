/** Sets designs side by side, and finds which wins and what it is worse at. */
@NullMarked
package regionsim.studies.compare;

import org.jspecify.annotations.NullMarked;
