@NullMarked
package dev.hanbeon.payment.operator;

import org.jspecify.annotations.NullMarked;
