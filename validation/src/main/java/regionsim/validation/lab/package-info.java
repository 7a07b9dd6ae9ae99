/** Cases that judge latency and capacity, and the model's score on them. */
@NullMarked
package regionsim.validation.lab;

import org.jspecify.annotations.NullMarked;
