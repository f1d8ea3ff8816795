@NullMarked
package dev.hanbeon.platform.run;

import org.jspecify.annotations.NullMarked;
