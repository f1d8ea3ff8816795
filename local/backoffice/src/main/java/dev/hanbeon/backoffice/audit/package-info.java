@NullMarked
package dev.hanbeon.backoffice.audit;

import org.jspecify.annotations.NullMarked;
