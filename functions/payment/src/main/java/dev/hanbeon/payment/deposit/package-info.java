@NullMarked
package dev.hanbeon.payment.deposit;

import org.jspecify.annotations.NullMarked;
