@NullMarked
package dev.hanbeon.payment.refund.desk;

import org.jspecify.annotations.NullMarked;
