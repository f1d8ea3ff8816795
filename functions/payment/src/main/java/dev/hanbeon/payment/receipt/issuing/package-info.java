@NullMarked
package dev.hanbeon.payment.receipt.issuing;

import org.jspecify.annotations.NullMarked;
