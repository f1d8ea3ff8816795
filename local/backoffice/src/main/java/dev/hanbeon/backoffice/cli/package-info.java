@NullMarked
package dev.hanbeon.backoffice.cli;

import org.jspecify.annotations.NullMarked;
