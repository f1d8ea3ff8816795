/** The requests and replies of {@code inventory.yaml}. */
@NullMarked
package dev.hanbeon.contracts.api.inventory;

import org.jspecify.annotations.NullMarked;
