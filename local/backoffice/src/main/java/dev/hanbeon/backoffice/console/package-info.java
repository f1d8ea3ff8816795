/** The operator console. It knows Hanbeon only through the {@code /admin} routes. */
@NullMarked
package dev.hanbeon.backoffice.console;

import org.jspecify.annotations.NullMarked;
