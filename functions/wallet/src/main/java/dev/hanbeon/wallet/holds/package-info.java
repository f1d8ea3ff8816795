@NullMarked
package dev.hanbeon.wallet.holds;

import org.jspecify.annotations.NullMarked;
