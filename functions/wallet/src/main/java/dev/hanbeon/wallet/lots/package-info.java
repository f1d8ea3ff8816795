@NullMarked
package dev.hanbeon.wallet.lots;

import org.jspecify.annotations.NullMarked;
