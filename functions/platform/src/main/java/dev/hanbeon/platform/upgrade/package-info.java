@NullMarked
package dev.hanbeon.platform.upgrade;

import org.jspecify.annotations.NullMarked;
