/** The parts that pages are made of, which the templates draw. */
@NullMarked
package dev.hanbeon.backoffice.console.view;

import org.jspecify.annotations.NullMarked;
