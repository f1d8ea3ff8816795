@NullMarked
package dev.hanbeon.payment.gateway;

import org.jspecify.annotations.NullMarked;
