@NullMarked
package dev.hanbeon.backoffice.shipping;

import org.jspecify.annotations.NullMarked;
