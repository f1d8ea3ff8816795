@NullMarked
package dev.hanbeon.infra.names;

import org.jspecify.annotations.NullMarked;
