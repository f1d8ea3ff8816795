/** Sends a trial order and a test alarm through a deployment. */
@NullMarked
package dev.hanbeon.deployment.verify;

import org.jspecify.annotations.NullMarked;
