/** The requests and replies of {@code wallet.yaml}. */
@NullMarked
package dev.hanbeon.contracts.api.wallet;

import org.jspecify.annotations.NullMarked;
