/** The buyer's bank account, to which a deposit is refunded. */
@NullMarked
package dev.hanbeon.payment.account;

import org.jspecify.annotations.NullMarked;
