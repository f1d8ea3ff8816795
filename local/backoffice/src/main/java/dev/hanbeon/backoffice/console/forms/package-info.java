/** The actions: what each shows, asks and sends. */
@NullMarked
package dev.hanbeon.backoffice.console.forms;

import org.jspecify.annotations.NullMarked;
