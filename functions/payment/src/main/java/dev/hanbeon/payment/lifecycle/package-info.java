@NullMarked
package dev.hanbeon.payment.lifecycle;

import org.jspecify.annotations.NullMarked;
