@NullMarked
package dev.hanbeon.backoffice.sheets;

import org.jspecify.annotations.NullMarked;
