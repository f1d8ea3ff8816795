/** What the deployment commands share. */
@NullMarked
package dev.hanbeon.deployment;

import org.jspecify.annotations.NullMarked;
