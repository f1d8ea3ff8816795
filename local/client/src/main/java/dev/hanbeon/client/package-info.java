@NullMarked
package dev.hanbeon.client;

import org.jspecify.annotations.NullMarked;
