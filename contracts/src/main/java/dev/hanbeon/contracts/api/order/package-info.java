/** The requests and replies of {@code order.yaml}. */
@NullMarked
package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.NullMarked;
