@NullMarked
package dev.hanbeon.config;

import org.jspecify.annotations.NullMarked;
