@NullMarked
package dev.hanbeon.backoffice.month;

import org.jspecify.annotations.NullMarked;
