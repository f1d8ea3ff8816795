@NullMarked
package dev.hanbeon.contracts.json;

import org.jspecify.annotations.NullMarked;
