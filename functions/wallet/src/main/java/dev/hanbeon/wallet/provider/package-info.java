@NullMarked
package dev.hanbeon.wallet.provider;

import org.jspecify.annotations.NullMarked;
