/** The requests and replies of {@code ops.yaml}. */
@NullMarked
package dev.hanbeon.contracts.api.ops;

import org.jspecify.annotations.NullMarked;
