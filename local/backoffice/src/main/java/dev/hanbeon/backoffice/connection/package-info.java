/** Which API a command acts on: a deployment or the local stack. */
@NullMarked
package dev.hanbeon.backoffice.connection;

import org.jspecify.annotations.NullMarked;
