@NullMarked
package dev.hanbeon.payment.receipt;

import org.jspecify.annotations.NullMarked;
