@NullMarked
package dev.hanbeon.showcase.demo;

import org.jspecify.annotations.NullMarked;
