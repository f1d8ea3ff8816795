@NullMarked
package dev.hanbeon.payment.settlement;

import org.jspecify.annotations.NullMarked;
