/** The requests and replies of {@code notification.yaml}. */
@NullMarked
package dev.hanbeon.contracts.api.notification;

import org.jspecify.annotations.NullMarked;
