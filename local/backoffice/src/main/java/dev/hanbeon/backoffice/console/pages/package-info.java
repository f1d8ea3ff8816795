/** What each page reads and shows. None of them writes. */
@NullMarked
package dev.hanbeon.backoffice.console.pages;

import org.jspecify.annotations.NullMarked;
