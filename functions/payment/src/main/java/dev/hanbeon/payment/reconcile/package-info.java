@NullMarked
package dev.hanbeon.payment.reconcile;

import org.jspecify.annotations.NullMarked;
