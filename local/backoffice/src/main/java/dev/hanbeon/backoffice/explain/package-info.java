@NullMarked
package dev.hanbeon.backoffice.explain;

import org.jspecify.annotations.NullMarked;
