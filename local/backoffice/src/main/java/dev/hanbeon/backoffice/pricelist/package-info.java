@NullMarked
package dev.hanbeon.backoffice.pricelist;

import org.jspecify.annotations.NullMarked;
