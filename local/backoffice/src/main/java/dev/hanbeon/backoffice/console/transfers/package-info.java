@NullMarked
package dev.hanbeon.backoffice.console.transfers;

import org.jspecify.annotations.NullMarked;
