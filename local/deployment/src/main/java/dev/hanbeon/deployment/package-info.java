/** What the commands that read a config file share. */
@NullMarked
package dev.hanbeon.deployment;

import org.jspecify.annotations.NullMarked;
