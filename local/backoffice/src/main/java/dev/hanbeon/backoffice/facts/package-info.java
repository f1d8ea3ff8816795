@NullMarked
package dev.hanbeon.backoffice.facts;

import org.jspecify.annotations.NullMarked;
