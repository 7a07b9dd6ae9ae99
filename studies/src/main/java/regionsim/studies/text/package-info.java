/** The words for figures, causes and objectives that the Java API and the reports share. */
@NullMarked
package regionsim.studies.text;

import org.jspecify.annotations.NullMarked;
