/** The requests and replies of {@code payment.yaml}. */
@NullMarked
package dev.hanbeon.contracts.api.payment;

import org.jspecify.annotations.NullMarked;
