@NullMarked
package dev.hanbeon.deployment.load;

import org.jspecify.annotations.NullMarked;
